import fc from "fast-check";
import { expect, test } from "vitest";
import { advise } from "../../../../web/solver/hint.ts";
import { suggest } from "../../../../web/solver/suggest.ts";
import { playAsCoach } from "../../../../web/table/coach/coach-game.ts";
import { GAME_NAMES } from "../../../../worker/core/games/registry.ts";
import { presetNamesOf } from "../../../../worker/core/setup.ts";
import { allSecrets, setupOf } from "../../../support/setups.ts";
import { positionOf } from "../../solver/positions.ts";

const play = (setup, secret) => playAsCoach(setup, secret, async (position) => advise(position));

function replay(setup, secret, guesses = []) {
  if (guesses.at(-1) === secret) return guesses.length;
  if (guesses.length === setup.rules.tries) return 0;
  return replay(setup, secret, [...guesses, suggest(positionOf(setup, secret, guesses)).guess]);
}

test.each(GAME_NAMES.flatMap((game) => presetNamesOf(game).map((preset) => [game, preset])))(
  "in %s %s, the coach's count is that of suggest against the same secret",
  async (game, preset) => {
    const setup = setupOf(game, preset);
    const secrets = allSecrets(setup);
    for (const rank of fc.sample(fc.nat(secrets.length - 1), preset === "super" ? 3 : 12)) {
      expect((await play(setup, secrets[rank])).tries).toBe(replay(setup, secrets[rank]));
    }
  },
);

test("the coach can lose, and says how often a level can be won only where that is not always", async () => {
  expect(await play(setupOf("number", "difficile"), 73)).toEqual({ tries: 0, winnable: 31 });
  expect(await play(setupOf("number", "impossible"), 500)).toEqual({ tries: 1, winnable: 1 });
  expect(await play(setupOf("number", "facile"), 10)).toStrictEqual({ tries: 1 });
  expect(await play(setupOf("number", undefined, { max: 3, tries: 2 }), 3)).toStrictEqual({ tries: 2 });
});

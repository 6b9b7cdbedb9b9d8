import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { runCommand } from "../../support/command.ts";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { postTo } from "../../support/post-to.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";

const PLAYERS = 300;
const MOST_RESENDS = 200;
const CODES = allSecrets(setupOf("mastermind"));

function nextGuess(view) {
  if (view.game === "number") return Math.floor((view.bounds.low + view.bounds.high) / 2);
  return CODES.find((code) =>
    view.history.every(({ guess, black, white }) => {
      const score = scoreCode(guess, code);
      return score.black === black && score.white === white;
    }),
  );
}

test("300 players all finish, across a restart that prepends a key", async () => {
  const first = await runCommand();
  const statuses = [];
  let resends = 0;
  let restart: Promise<unknown> | undefined;

  async function send(route, body) {
    for (let attempt = 0; attempt < MOST_RESENDS; attempt++) {
      const reply = await postTo(first.origin, route, body).catch(() => undefined);
      if (reply) {
        statuses.push(reply.status);
        if (statuses.length === 2 * PLAYERS) {
          restart = first
            .stop()
            .then(() => runCommand(["--port", first.port], { GAME_KEYS: `${OTHER_KEY},${TEST_KEY}` }));
        }
        return reply.body;
      }
      resends++;
      await pause(100);
    }
    throw new Error("The server never came back.");
  }

  async function playOne(rank) {
    let view = await send("games", { game: rank % 2 ? "number" : "mastermind" });
    const heard = [];
    while (view.status === "playing") {
      view = await send("guess", { token: view.token, guess: nextGuess(view) });
      heard.push(view.history?.at(-1));
    }
    return { view, heard };
  }

  const games = await Promise.all(Array.from({ length: PLAYERS }, (_, rank) => playOne(rank)));
  await restart;
  expect(new Set(statuses)).toEqual(new Set([200, 201]));
  expect(resends).toBeGreaterThan(0);
  for (const { view, heard } of games) {
    const guesses = heard.map((entry) => entry.guess);
    expect([view.status, heard]).toEqual([
      "won",
      gameNamed(view.game).score(guesses, view.secret, view.rules),
    ]);
  }
  console.log(`${PLAYERS} players: ${statuses.length} replies, ${resends} requests sent again`);
});

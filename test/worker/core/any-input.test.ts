import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAddress, readAddress } from "../../../worker/core/address.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { explain } from "../../../worker/core/messages/explain.ts";
import { startGame, viewOf } from "../../../worker/core/play.ts";
import { readSetup } from "../../../worker/core/setup.ts";
import { anyJson, damaged } from "../../support/damage.ts";
import { anySetup, setupOf } from "../../support/setups.ts";

const MANY = { numRuns: 2000 };

function expectWorded(refusal) {
  for (const lang of ["fr", "en"])
    expect(explain(refusal, lang)).toMatch(/^(?!.*(undefined|NaN|\[object)).{10,260}$/s);
}

test("a guess reader gives a value that reads back as itself, or a worded refusal", () => {
  const nearly = fc.string({
    unit: fc.constantFrom(..."JOCRKjx0125 ,.-+−５\u202f\u200b٤'[]«»!"),
    maxLength: 8,
  });
  fc.assert(
    fc.property(anySetup, fc.oneof(nearly, anyJson), ({ game, rules }, input) => {
      const { readGuess } = gameNamed(game);
      const read = readGuess(input, rules);
      if (read.ok) expect(readGuess(String(read.value), rules)).toEqual(read);
      else expectWorded(read.error);
    }),
    MANY,
  );
});

test("the rules reader gives a game that can be played, or a worded refusal", () => {
  const requests = ["number", "mastermind"].map((game) =>
    damaged(setupOf(game).rules).map((rules) => ({ game, rules })),
  );
  fc.assert(
    fc.property(fc.oneof(...requests), (request) => {
      const setup = readSetup(request);
      if (!setup.ok) return expectWorded(setup.error);
      const { countSecrets, readGuess, secretAt } = gameNamed(setup.value.game);
      const { rules } = setup.value;
      expect(readGuess(secretAt(countSecrets(rules) - 1, rules), rules).ok).toBe(true);
      return undefined;
    }),
    MANY,
  );
});

test("any address leads to a screen that its own link leads back to, or to a worded refusal", () => {
  const name = fc.constantFrom(
    ..."game amp;game PRESET max tries pegs repeats daily challenge classCode mode coach lang theme screen __proto__".split(
      " ",
    ),
  );
  const known = fc.constantFrom(
    ..."number mastermind nsi facile 4 none false today reverse puzzle k7p-4qx join off en dark share % %E9 a.b)".split(
      " ",
    ),
  );
  const pair = fc.tuple(name, fc.oneof(known, known, fc.string())).map((parts) => parts.join("="));
  fc.assert(
    fc.property(
      fc.constantFrom("?", "?game=number&", "?game=mastermind&"),
      fc.array(pair, { maxLength: 3 }),
      (start, pairs) => {
        const address = readAddress(start + pairs.join("&"), "2026-12-25");
        if (address.target.refusal) expectWorded(address.target.refusal);
        else expect(readAddress(formatAddress("", address), "2026-12-25")).toEqual(address);
      },
    ),
    MANY,
  );
});

test.each([
  ["number", 5, 0],
  ["mastermind", "JOCV", "JJOO"],
])("the work for a %s guess grows no faster than the history", (game, secret, wrong) => {
  function readsFor(length) {
    let reads = 0;
    const guesses = new Proxy(Array(length).fill(wrong), {
      get(target, key) {
        reads++;
        return target[key];
      },
    });
    viewOf({ ...startGame(setupOf(game, undefined, { tries: null }), secret), guesses }, "token");
    return reads;
  }
  expect(readsFor(1000) / readsFor(100)).toBeLessThanOrEqual(10);
});

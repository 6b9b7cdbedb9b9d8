import fc from "fast-check";
import { expect, test } from "vitest";
import { puzzleHint } from "../../../web/solver/hint.ts";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { positionOf } from "./positions.ts";

/** Random rows until one code is left. For each row, `fitting` holds the codes that fit it. */
function puzzleOf(setup, all, [secret, ...guesses]) {
  const history = [];
  const fitting = [];
  let left = all;
  for (const row of positionOf(setup, secret, guesses).history) {
    if (row.guess === secret || left.length === 1) continue;
    const fits = (code) => {
      const { black, white } = scoreCode(row.guess, code);
      return black === row.black && white === row.white;
    };
    history.push(row);
    fitting.push(new Set(all.filter(fits)));
    left = left.filter(fits);
  }
  return left.length === 1 && history.length >= 3 ? [{ secret, history, fitting }] : [];
}

test.each(["nsi", "classique"])("in %s, every hint is true, and takes as few rows as it can", (preset) => {
  const setup = setupOf("mastermind", preset);
  const all = allSecrets(setup);
  const draws = fc.sample(fc.array(fc.noBias(fc.constantFrom(...all)), { minLength: 6, maxLength: 6 }), 150);
  const proofLengths = new Set();

  for (const { secret, history, fitting } of draws.flatMap((codes) => puzzleOf(setup, all, codes))) {
    const proves = (colour, ranks) =>
      ![...fitting[ranks[0]]].some((code) => code.includes(colour) && fitting[ranks.at(-1)].has(code));
    const singles = history.map((_, rank) => [rank]);
    const pairs = singles.flatMap(([later]) => singles.slice(0, later).map(([earlier]) => [earlier, later]));
    const palette = [..."JOCRVB".slice(0, setup.rules.colors)];
    const shortest = [...singles, ...pairs].find((ranks) => palette.some((colour) => proves(colour, ranks)));

    const hint = puzzleHint({ ...setup, history });
    if (shortest) {
      expect(hint).toMatchObject({ kind: "absent", ranks: { length: shortest.length } });
      expect(palette).toContain(hint.colour);
      expect(proves(hint.colour, hint.ranks)).toBe(true);
    } else {
      expect(hint).toEqual({ kind: "peg", slot: hint.slot, colour: secret[hint.slot] });
    }
    proofLengths.add(shortest?.length);
  }
  expect(proofLengths).toEqual(new Set([1, 2, undefined]));
});

test("what is not a puzzle is refused", () => {
  const setup = setupOf("mastermind");
  expect(() => puzzleHint(positionOf(setup, "JOCR", ["VVVV"]))).toThrow("Exactly one code");
  expect(() => puzzleHint({ ...setup, history: [{ guess: "JJJJ", black: 0, white: 1 }] })).toThrow(
    "Exactly one code",
  );
  expect(() => puzzleHint(positionOf(setupOf("number"), 2, [1, 3]))).toThrow("no puzzles");
});

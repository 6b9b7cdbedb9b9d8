import fc from "fast-check";
import { expect, test } from "vitest";
import { adviseAgainstDemon, findSlip } from "../../../web/solver/demon.ts";
import { fewestTries } from "../../../worker/core/demon.ts";
import { bruteDemon } from "../../support/demon.ts";
import { setupOf } from "../../support/setups.ts";

const range = (max) => setupOf("number", undefined, { max });
const NSI = setupOf("mastermind", "nsi");

test.each([range(2), range(7), range(8), range(100), range(1000), NSI, setupOf("mastermind", "classique")])(
  "hints reach the target whichever way ties fall, and say what the Démon will keep: $rules",
  (setup) => {
    const { all, choices, positionOf } = bruteDemon(setup);
    function endsOf(guesses, left) {
      const { guess, kept, total } = adviseAgainstDemon(positionOf(guesses, left[0]));
      const groups = choices(left, guess);
      expect([kept, total]).toEqual([groups[0]?.length ?? 0, fewestTries(setup)]);
      return kept === 0
        ? [guesses.length + 1]
        : groups.flatMap((group) => endsOf([...guesses, guess], group));
    }
    expect(new Set(endsOf([], all))).toEqual(new Set([fewestTries(setup)]));
  },
);

test("once the target is gone, a hint gives the best that is left", () => {
  const { positionOf } = bruteDemon(range(100));
  expect(adviseAgainstDemon(positionOf([1, 2], 50))).toEqual({ guess: 51, kept: 49, total: 9 });
});

test.each([
  [[30, 65], 90, { rank: 0, better: 50 }],
  [[37, 69, 84], 90, { rank: 2, better: 85 }],
  [[50, 75], 90, "none"],
  [[50, 75, 88, 94, 97, 99, 100], 100, "none"],
  [[50, 75, 88, 94, 97, 99, 99, 100], 100, { rank: 6, better: 100 }],
])("from 1 to 100, the slip in %j is found", (guesses, secret, slip) => {
  expect(findSlip(bruteDemon(range(100)).positionOf(guesses, secret))).toEqual(slip);
});

test.each([range(20), NSI])(
  "a slip is the first row after which brute force finds no sure way: $rules",
  (setup) => {
    const { all, choices, positionOf, isSure } = bruteDemon(setup);
    const target = fewestTries(setup);
    let slips = 0;
    const property = fc.property(fc.array(fc.nat(), { minLength: 25, maxLength: 25 }), (picks) => {
      const [guesses, lefts] = [[], [all]];
      for (let left = all; left; ) {
        const pick = picks[guesses.length];
        guesses.push(left[pick % left.length]);
        const groups = choices(left, guesses.at(-1));
        left = groups[pick % groups.length];
        if (left) lefts.push(left);
      }
      const slip = findSlip(positionOf(guesses, guesses.at(-1)));
      if (slip === "none") return guesses.length === target;
      slips++;
      const triesAfter = target - slip.rank - 1;
      expect(isSure(lefts[slip.rank + 1], triesAfter)).toBe(false);
      // The hints' own test shows that the start is sure.
      for (let rank = 1; rank <= slip.rank; rank++) expect(isSure(lefts[rank], target - rank)).toBe(true);
      for (const group of choices(lefts[slip.rank], slip.better))
        expect(isSure(group, triesAfter)).toBe(true);
    });
    fc.assert(property, { numRuns: 8 });
    expect(slips).toBeGreaterThan(0);
  },
);

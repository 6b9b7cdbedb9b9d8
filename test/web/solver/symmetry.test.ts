import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../web/solver/budget.ts";
import { possibilitiesAt } from "../../../web/solver/solvers.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { allSecrets } from "../../support/setups.ts";
import { anyPosition, codes, situationOf } from "./positions.ts";

const orders = (items) =>
  items.length <= 1
    ? [items]
    : items.flatMap((first) =>
        orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

test("the first slot counts: after JOCR and OJJJ, CROR is best and OCOR is not", () => {
  const history = [
    { guess: "JOCR", black: 1, white: 2 },
    { guess: "OJJJ", black: 0, white: 1 },
  ];
  const position = { ...codes(4, 4), history };
  const costOf = (guess) => possibilitiesAt(position).rate(guess, 10, new Budget()).cost;
  expect(suggest(position)).toEqual({ guess: "CROR", optimal: true });
  expect(costOf("OCOR")).toBeGreaterThan(0);
});

test("two guesses are alike just when a renaming and a shuffle that keep the past guesses turn one into the other", () => {
  fc.assert(
    fc.property(anyPosition([codes(3, 4), codes(4, 3), codes(3, 4, false)]), ({ position }) => {
      const { pegs, colors } = position.rules;
      const palette = [..."JOCR".slice(0, colors)];
      const mirrors = orders(palette)
        .flatMap((colours) =>
          orders([...Array(pegs).keys()]).map(
            (slots) => (code) => slots.map((slot) => colours[palette.indexOf(code[slot])]).join(""),
          ),
        )
        .filter((mirror) => position.history.every(({ guess }) => mirror(guess) === guess));
      const all = allSecrets(position);
      const firsts = all.map((code) => Math.min(...mirrors.map((mirror) => all.indexOf(mirror(code)))));

      const { symmetry } = situationOf(position);
      expect(all.map((_, code) => symmetry.firstOfItsKind(code))).toEqual(firsts);
      expect(all.map((_, code) => symmetry.isFirstOfItsKind(code))).toEqual(
        firsts.map((first, code) => first === code),
      );
    }),
    { numRuns: 60 },
  );
});

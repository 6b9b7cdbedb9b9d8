import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../../web/solver/budget.ts";
import { chooseGuess } from "../../../web/solver/mastermind/choose-guess.ts";
import { CodeSpace } from "../../../web/solver/mastermind/code-space.ts";
import { isPlainlyWorse } from "../../../web/solver/mastermind/glance.ts";
import { Searches } from "../../../web/solver/mastermind/searches.ts";
import { possibilitiesAt } from "../../../web/solver/solvers.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { codeGame, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { playAll } from "../../bench/play-all.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { bruteForce } from "./brute-force.ts";
import { anyPosition, codes, positionOf, possibleIn, situationOf, withTriesLeft } from "./positions.ts";

test.each([
  [4, 905],
  [5, 2463],
  [6, 5625],
])("4 pegs and %i colours take %i guesses in all, each proved optimal", (colors, total) => {
  expect(playAll(codes(4, colors))).toMatchObject({ total, unproved: 0, won: colors ** 4 });
});

test.each([codes(2, 10), codes(4, 5), codes(5, 8), codes(6, 10), codes(6, 10, false)])(
  "the packed scorer agrees with the game's own: $rules.pegs × $rules.colors, repeats $rules.repeats",
  ({ rules }) => {
    const space = new CodeSpace(rules);
    const code = fc.integer({ min: 0, max: space.size - 1 });
    const pairs = fc.sample(fc.tuple(code, code), 5000);
    const packed = pairs.map(([guess, secret]) => space.keyPegsOf(space.clue(guess, secret)));
    expect(packed).toEqual(
      pairs.map((pair) => scoreCode(...pair.map((rank) => codeGame.secretAt(rank, rules)))),
    );
  },
);

describe("from random positions of small games", () => {
  const setups = [
    codes(2, 5),
    codes(3, 3),
    codes(2, 6),
    codes(5, 2),
    codes(3, 4),
    codes(3, 4, false),
    codes(4, 4, false),
    codes(3, 5, false),
  ];
  const checkers = new Map(setups.map((setup) => [setup.rules, bruteForce(setup, allSecrets(setup))]));

  test("the search finds the lowest total, and the exact cost of any other guess", () => {
    fc.assert(
      fc.property(anyPosition(setups), ({ position, next }) => {
        const { total, totalWith } = checkers.get(position.rules);
        const secrets = possibleIn(position);
        const { guess, optimal } = suggest(position);
        expect([totalWith(guess, secrets), optimal]).toEqual([total(secrets), true]);

        const { cost, isEstimate } = possibilitiesAt(position).rate(next, 10, new Budget());
        const expected = (totalWith(next, secrets) - total(secrets)) / secrets.length;
        expect([cost, isEstimate]).toEqual([expected, false]);
      }),
    );
  });

  test("winning comes first, and `optimal` still tells the truth about the average", () => {
    fc.assert(
      fc.property(
        anyPosition(setups, { most: 2 }),
        fc.integer({ min: 1, max: 4 }),
        ({ position, next }, tries) => {
          const { total, totalWith, wins, winsWith } = checkers.get(position.rules);
          const secrets = possibleIn(position);
          const { guess, optimal } = suggest(withTriesLeft(position, tries));
          expect(winsWith(guess, secrets, tries)).toBe(wins(secrets, tries));
          if (secrets.length > 1)
            expect(possibilitiesAt(position).rate(next, tries, new Budget()).wins.player).toBe(
              winsWith(next, secrets, tries),
            );
          expect(optimal).toBe(totalWith(guess, secrets) === total(secrets));
        },
      ),
    );
  });
});

test.each(["nsi", "classique"])("in %s, hints are exact after poor guesses", (preset) => {
  const setup = setupOf("mastermind", preset);
  for (const guesses of [
    ["JJJJ"],
    ["JJJO"],
    ["JOCR"],
    ["JJJJ", "OOOO"],
    ["JJJJ", "JJJJ"],
    ["JJJO", "CRRR"],
  ]) {
    for (const secret of ["VCRV", "OCJV", "JVCV"])
      expect(suggest(positionOf(setup, secret, guesses)).optimal).toBe(true);
  }
});

test("past its budget, the solver takes the highest entropy and does not claim to be optimal", () => {
  const position = positionOf(codes(4, 7), "BVRJ", ["JOCR"]);
  const possibilities = possibilitiesAt(position);
  const disorder = (guess) =>
    possibilities.split(guess).reduce((sum, { count }) => sum + count * Math.log(count), 0);
  const { guess, optimal } = possibilities.hint(9, new Budget(undefined, 10_000_000));
  expect(optimal).toBe(false);
  expect(disorder(guess)).toBeCloseTo(Math.min(...allSecrets(position).map(disorder)), 6);
});

test("a hint is never a guess that a glance would fault, even when its search is starved", () => {
  let rescues = 0;
  fc.assert(
    fc.property(anyPosition([codes(4, 7)], { most: 2 }), fc.constantFrom(1, 2, 9), ({ position }, tries) => {
      const situation = situationOf(position);
      const { guess } = chooseGuess(new Searches(situation, new Budget(undefined, 0)), tries);
      expect(isPlainlyWorse(situation, guess, tries)).toBe(false);
      // With no budget at all, the search can only name the first secret.
      if (isPlainlyWorse(situation, situation.secrets[0], tries)) rescues++;
    }),
    { numRuns: 50 },
  );
  expect(rescues).toBeGreaterThan(0);
});

test("a glance does not fault a best guess that looks poor", () => {
  const position = positionOf(codes(3, 10), "KOC", ["KKR", "VVV"]);
  expect(suggest(position)).toEqual({ guess: "JOC", optimal: true });
  const glance = possibilitiesAt(position).rate("JOC", 10, new Budget(undefined, 0));
  expect(glance).toMatchObject({ cost: 0, isRough: true });
});

test.each([
  [true, "KFGMBB", 12],
  [false, "KFGMBV", 12],
  [true, "KFGMBB", 3],
])(
  "the largest game gets a legal, repeatable result (repeats %s, secret %s, %i tries)",
  (repeats, secret, tries) => {
    const position = positionOf(
      setupOf("mastermind", "nsi", { pegs: 6, colors: 10, repeats, tries }),
      secret,
      ["JOCRVB"],
    );
    const suggestion = suggest(position);
    expect(codeGame.readGuess(suggestion.guess, position.rules).ok).toBe(true);
    expect(suggest(position)).toEqual({ guess: suggestion.guess, optimal: false });
  },
);

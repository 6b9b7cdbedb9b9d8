import fc from "fast-check";
import { expect, test } from "vitest";
import { takeTurn } from "../../../web/solver/reverse.ts";
import { wrongClues } from "../../../web/solver/wrong-clues.ts";
import { setupOf } from "../../support/setups.ts";
import { positionOf, possibleIn, range } from "./positions.ts";

const pegs = (guess, black, white) => ({ guess, black, white });
const clue = (guess, said) => ({ guess, clue: said, outOfBounds: false });

test.each([
  ["mastermind", [pegs("JJOO", 0, 0), pegs("CCCC", 1, 0), pegs("JOCR", 3, 0)], [0, 2]],
  ["mastermind", [pegs("JJOO", 1, 0), pegs("JOCR", 3, 1)], [1]],
  ["mastermind", [pegs("JJJJ", 0, 1)], [0]],
  ["mastermind", [pegs("JOCR", 3, 4)], [0]],
  ["mastermind", [pegs("JOCR", 1, 6)], [0]],
  ["number", [clue(50, "trop petit"), clue(75, "trop grand"), clue(51, "trop grand")], [0, 2]],
  ["number", [clue(100, "trop petit")], [0]],
])("%s: %j names the rows %j", (game, history, ranks) => {
  expect(takeTurn({ ...setupOf(game), history })).toEqual({ kind: "conflict", ranks });
});

test("a conflict is a smallest set of rows that leaves no secret", () => {
  const setup = setupOf("mastermind", "nsi", { pegs: 3, colors: 4 });
  const code = fc.string({ unit: fc.constantFrom(..."JOCR"), minLength: 3, maxLength: 3 });
  const row = fc.tuple(code, fc.nat(1), fc.nat(1)).map((parts) => pegs(...parts));
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 5 }), (history) => {
      const isConflict = (rows) =>
        possibleIn({ ...setup, history: rows.map((rank) => history[rank]) }).length === 0;
      const subsets = history.reduce((all, _, rank) => all.flatMap((rows) => [rows, [...rows, rank]]), [[]]);
      const conflicts = subsets.filter(isConflict);
      const { ranks } = takeTurn({ ...setup, history });
      const least = Math.min(...conflicts.map((conflict) => conflict.length));
      const smallest = conflicts.filter((conflict) => conflict.length === least);
      expect(smallest.length > 0 ? smallest : [undefined]).toContainEqual(ranks);
    }),
    { numRuns: 100 },
  );
});

test("the computer stops when it is right, or out of tries", () => {
  expect(takeTurn({ ...setupOf("number"), history: [clue(50, "bravo")] })).toEqual({
    kind: "found",
    guess: 50,
  });
  expect(takeTurn({ ...setupOf("number", "impossible"), history: [clue(500, "trop grand")] }).kind).toBe(
    "outOfTries",
  );
});

test("with true trends the computer finds every number, and counts those that are left", () => {
  const setup = setupOf("number", "classique", { max: 40, hotCold: true });
  for (const secret of range(1, 40)) {
    const guesses = [];
    while (!guesses.includes(secret)) {
      const position = positionOf(setup, secret, guesses);
      const turn = takeTurn(position);
      expect(turn).toMatchObject({ kind: "guess", count: possibleIn(position).length });
      guesses.push(turn.guess);
    }
    expect(takeTurn(positionOf(setup, secret, guesses))).toEqual({ kind: "found", guess: secret });
  }
});

test.each([
  ["plus chaud", { kind: "guess", guess: 67, count: 12 }],
  ["plus froid", { kind: "guess", guess: 57, count: 12 }],
  ["pareil", { kind: "conflict", ranks: [1] }],
])("above 50 and below 75, « %s » leads to %j", (trend, turn) => {
  const history = [clue(50, "trop petit"), { ...clue(75, "trop grand"), trend }];
  expect(takeTurn({ ...setupOf("number", "classique", { hotCold: true }), history })).toEqual(turn);
});

test("the secret shows a trend that was reversed", () => {
  const history = [clue(50, "trop petit"), { ...clue(75, "trop grand"), trend: "plus chaud" }];
  expect(wrongClues({ ...setupOf("number", "classique", { hotCold: true }), history }, 56)).toMatchObject([
    { rank: 1, due: { trend: "plus froid" } },
  ]);
});

test("the secret shows which clue was wrong", () => {
  const history = [clue(50, "trop petit"), clue(75, "trop grand")];
  expect(wrongClues({ ...setupOf("number"), history }, 20)).toMatchObject([
    { rank: 0, due: { clue: "trop grand" } },
  ]);
});

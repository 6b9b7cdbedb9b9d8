import { expect, test } from "vitest";
import { contradictionIn, givenRows } from "../../../../web/table/puzzle/given-rows.ts";
import { startPuzzle, viewOf } from "../../../../worker/core/play.ts";
import { setupOf } from "../../../support/setups.ts";

const puzzle = startPuzzle(setupOf("mastermind"), "JRJC", ["RRCC", "VOOJ", "VRRR"]);
const viewAfter = (guesses, gaveUp = false) =>
  viewOf({ ...puzzle, guesses: [...puzzle.guesses, ...guesses], gaveUp }, "token");

test("the solver gets the same rows before and after the player's guess, and never the secret", () => {
  for (const view of [viewAfter([]), viewAfter(["JJJJ"])]) {
    expect(givenRows(view)).toEqual({
      game: "mastermind",
      rules: { pegs: 4, colors: 5, repeats: true, tries: 3 },
      history: [
        { guess: "RRCC", black: 2, white: 0 },
        { guess: "VOOJ", black: 0, white: 1 },
        { guess: "VRRR", black: 1, white: 0 },
      ],
    });
  }
});

test.each([
  ["JJJJ", 0, { black: 2, white: 0 }, { black: 0, white: 0 }],
  ["CRCC", 0, { black: 2, white: 0 }, { black: 3, white: 0 }],
  ["RRJJ", 1, { black: 0, white: 1 }, { black: 1, white: 0 }],
  ["JJCC", 2, { black: 1, white: 0 }, { black: 0, white: 0 }],
])("the wrong guess %s is shown the first row that it contradicts", (guess, rank, said, due) => {
  expect(contradictionIn(viewAfter([guess]))).toMatchObject({ guess, rank, said, due });
});

test("a puzzle that was won or given up contradicts no row", () => {
  expect([viewAfter(["JRJC"]), viewAfter([], true)].map(contradictionIn)).toEqual([undefined, undefined]);
});

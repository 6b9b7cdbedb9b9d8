import { describe, expect, test } from "vitest";
import { readWholeNumber } from "../../../../worker/core/games/number/read-number.ts";
import { viewOf } from "../../../../worker/core/play.ts";
import { setupOf } from "../../../support/setups.ts";

const viewAfter = (guesses, rules = {}) =>
  viewOf({ ...setupOf("number", "difficile", rules), secret: 62, guesses, gaveUp: false }, "token");

test("the prompt follows the assignment sheet", () => {
  expect([[], [50], [50, 75]].map((guesses) => viewAfter(guesses).prompt)).toEqual([
    "(1/5) 0 < ? < 100 :",
    "(2/5) 50 < ? < 100 :",
    "(3/5) 50 < ? < 75 :",
  ]);
  expect(viewAfter([50, 75], { tries: null }).prompt).toBe("(3) 50 < ? < 75 :");
});

test.each([
  [50, "trop petit"],
  [75, "trop grand"],
  [80, "trop grand"],
  [0, "trop petit"],
  [-3, "trop petit"],
])("%i is out of bounds: it costs a try, keeps its clue and leaves the bounds", (guess, clue) => {
  const view = viewAfter([50, 75, guess]);
  expect(view.history[2]).toEqual({ guess, clue, outOfBounds: true });
  expect(view).toMatchObject({ triesLeft: 2, bounds: { low: 50, high: 75 } });
});

test("a trend compares with the previous guess, even one out of bounds, and a win has none", () => {
  const { history } = viewAfter([52, 72, 200, 60, 62], { hotCold: true });
  expect(history.map((entry) => entry.trend)).toEqual([
    undefined,
    "pareil",
    "plus froid",
    "plus chaud",
    undefined,
  ]);
});

describe("reading a number", () => {
  test.each([
    ...["50", " 50 ", "+50", "050", "５０", 50].map((typed) => [typed, 50]),
    ...["1 000", "1\u00a0000", "1\u202f000"].map((typed) => [typed, 1000]),
    ["-3", -3],
    ["−3", -3],
    ["-0", 0],
    ["999 999 999 999", 999_999_999_999],
  ])("%j is %i", (typed, value) => {
    expect(readWholeNumber(typed)).toEqual({ ok: true, value });
  });

  test.each([
    ["", "emptyNumber"],
    ...["abc", "12abc", "1e2", "0x10", "5 0", "5²", ".", true, null, [5]].map((typed) => [
      typed,
      "notWholeNumber",
    ]),
    ...["5.5", "5,0", "1,000", "1.000", 5.5].map((typed) => [typed, "decimalMark"]),
    ["1234567890123", "tooManyDigits"],
  ])("%j is refused as %s", (typed, reason) => {
    expect(readWholeNumber(typed).error.reason).toBe(reason);
  });
});

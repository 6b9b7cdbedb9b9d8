import { expect, test } from "vitest";
import { lesson } from "../../../web/games/mastermind/lesson.ts";
import { readNotes, withHoldsOf, withNextMark, writeNotes } from "../../../web/games/mastermind/notes.ts";
import { positionOf, possibleIn } from "../solver/positions.ts";

test("the lesson's rows get the clues that its sentences describe, and its riddle has one answer", () => {
  const { rules, secret, steps, riddle } = lesson();
  const setup = { game: "mastermind", rules };
  const { history } = positionOf(
    setup,
    secret,
    steps.map(({ guess }) => guess),
  );
  expect(history.map(({ black, white }) => `${black}${white}`)).toEqual(["10", "01", "11", "11"]);
  expect(possibleIn(positionOf(setup, riddle.secret, riddle.guesses))).toEqual([riddle.secret]);
});

test("notes that hold only crossed-out colours read as they were stored, and take marks and holds", () => {
  expect(readNotes("JR")).toEqual(["J", "R"]);
  const spot = { rank: 11, slot: 3 };
  const marked = [1, 2, 3, 4].map((taps) =>
    writeNotes(Array(taps).fill(spot).reduce(withNextMark, readNotes("JR@0V"))),
  );
  expect(marked).toEqual(["JR@0V+11.3", "JR@0V~11.3", "JR@0Vx11.3", "JR@0V"]);
  expect(withHoldsOf(readNotes("x11.3@0V@1JV"), "VO  ")).toEqual(["x11.3", "@0V", "V"]);
});

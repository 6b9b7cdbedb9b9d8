import { expect, test } from "vitest";
import {
  heldAt,
  holdWord,
  MARKS,
  markAt,
  readNotes,
  toggled,
  withHoldsOf,
  withNextMark,
  writeNotes,
} from "../../../web/games/mastermind/notes.ts";

test.each([
  ["", []],
  ["JR", ["J", "R"]],
  ["J+2.0~11.3x999.5@3V", ["J", "+2.0", "~11.3", "x999.5", "@3V"]],
  ["-3V=0O>1J<2RB", ["-3V", "=0O", ">1J", "<2R", "B"]],
])("the stored notes %j are read word by word, and written back the same", (text, words) => {
  expect(readNotes(text)).toEqual(words);
  expect(writeNotes(words)).toBe(text);
});

test("what is no note is skipped, and the rest is kept", () => {
  expect(readNotes("?J +1 é@0V")).toEqual(["J", "@0V"]);
});

test("the pencil crosses a colour out, and brings that one back", () => {
  expect(toggled(["J"], "R")).toEqual(["J", "R"]);
  expect(toggled(["J", "R"], "J")).toEqual(["R"]);
});

test("taps mark a played peg as in place, misplaced, absent, then not at all, and touch no other note", () => {
  const spot = { rank: 11, slot: 3 };
  const marked = [1, 2, 3, 4].map((taps) =>
    Array(taps).fill(spot).reduce(withNextMark, readNotes("JR@0V~1.3")),
  );
  expect(marked.map(writeNotes)).toEqual(["JR@0V~1.3+11.3", "JR@0V~1.3~11.3", "JR@0V~1.3x11.3", "JR@0V~1.3"]);
  expect(marked.map((notes) => MARKS[markAt(notes, spot)])).toEqual([
    "inPlace",
    "misplaced",
    "absent",
    undefined,
  ]);
});

test("a peg is held in its own slot only", () => {
  const notes = toggled(["J", "=0O"], holdWord(2, "V"));
  expect([0, 1, 2, 3].map((slot) => heldAt(notes, slot))).toEqual([undefined, undefined, "V", undefined]);
});

test("a peg that is changed or erased is no longer held", () => {
  expect(withHoldsOf(readNotes("x11.3@0V@1J@2CV"), "VO  ")).toEqual(["x11.3", "@0V", "V"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readNotes, writeNotes } from "../../../web/games/mastermind/notes.ts";
import {
  afterTap,
  gridOf,
  settledIn,
  withGridCleared,
  withNoted,
  withSlotCleared,
} from "../../../web/games/mastermind/puzzle/grid-notes.ts";
import { extended, undone } from "../../../web/games/mastermind/puzzle/trail.ts";
import { setupOf } from "../../support/setups.ts";

const { rules } = setupOf("mastermind", "classique");
const ALL = "JOCRVB";

/** The notes after taps such as `1R`: on red, in slot 1. */
const tapped = (text, taps) =>
  writeNotes(
    taps
      .split(" ")
      .reduce((notes, [slot, colour]) => afterTap(notes, rules, Number(slot), colour), readNotes(text)),
  );
const slotsOf = (text) => gridOf(readNotes(text), rules).slots;

const anyTap = fc.tuple(fc.nat(3), fc.constantFrom(...ALL)).map((tap) => tap.join(""));
const anyNotes = fc
  .tuple(fc.constantFrom("", "R", "=1O"), fc.array(anyTap, { minLength: 1, maxLength: 40, size: "max" }))
  .map(([start, taps]) => tapped(start, taps.join(" ")));

describe("the grid", () => {
  test("three taps cross out, settle and open again, and lose no other cross", () => {
    expect(["1R", "1R 1R", "1R 1R 1R"].map((taps) => slotsOf(tapped("-1J-2R", taps)))).toEqual([
      [ALL, "OCVB", "JOCVB", ALL],
      [ALL, "R", "JOCVB", ALL],
      [ALL, "OCRVB", "JOCVB", ALL],
    ]);
  });

  test("a colour that the pencil crossed out can come back in one slot alone", () => {
    expect(slotsOf(tapped("RB", "1R 1R"))).toEqual(["JOCV", "JOCRV", "JOCV", "JOCV"]);
    expect(readNotes(tapped("RB", "1R 1R")), "blue is still crossed out on its key").toContain("B");
  });

  test.each(["J", "V"])("in a slot settled on orange, a tap on %s settles that colour instead", (colour) => {
    expect(slotsOf(tapped("", `0O 0O 0${colour}`))).toEqual([colour, ALL, ALL, ALL]);
  });

  test.each([
    ["green again", "0V 0V"],
    ["orange", "0V 0O"],
    ["orange, after another slip", "0V 0B 0O"],
    ["each slip in turn", "0V 0B 0B 0V"],
  ])("a slip on green, in a slot settled on orange, is taken back by a tap on %s", (_name, taps) => {
    const settled = tapped("", "0V 0O 0O 1C 1C");
    expect(slotsOf(settled)).toEqual(["O", "C", ALL, ALL]);
    expect(tapped(settled, taps)).toBe(settled);
  });

  test("in any grid, a new colour tapped twice in a settled slot changes nothing", () => {
    fc.assert(
      fc.property(anyNotes, anyTap, (notes, tap) => {
        fc.pre(notes.includes(`=${tap[0]}`) && !notes.includes(`=${tap}`));
        expect(tapped(notes, `${tap} ${tap}`)).toBe(notes);
      }),
    );
  });

  test("a slot that is settled, or has one colour left, gives its peg", () => {
    expect(settledIn(readNotes(tapped("", "0B 1R 1R 3J 3O 3C 3R 3B")), rules)).toBe(" R V");
  });

  test("what a hint proves is noted once, and a colour that the code lacks is crossed out of each slot", () => {
    const facts = [
      { kind: "is", colour: "J", slot: 0 },
      { kind: "isNot", colour: "O", slot: 1 },
      { kind: "atLeast", colour: "C", count: 2 },
      { kind: "atMost", colour: "R", count: 1 },
      { kind: "atMost", colour: "V", count: 0 },
    ];
    const notes = withNoted(["B", "-1O"], rules, facts);
    expect(writeNotes(notes)).toBe("B-1O=0J>2C<1R-0V-1V-2V-3V");
    const { slots, least, most } = gridOf(notes, rules);
    expect([slots, least, most]).toEqual([["J", "JCR", "JOCR", "JOCR"], { C: 2 }, { R: 1 }]);
  });

  test("a column that is cleared has every colour again, and the others lose nothing", () => {
    const notes = withSlotCleared(readNotes("B-1J=1O=1V-2C=3R+1.1"), rules, 1);
    expect(gridOf(notes, rules).slots).toEqual(["JOCRV", ALL, "JORV", "R"]);
    expect(notes).toContain("+1.1");
  });

  test("clearing it leaves only the marks on the rows and the held pegs", () => {
    expect(writeNotes(withGridCleared(readNotes("B+0.1-1J~2.2=1O>1Cx3.0<2R@3V")))).toBe("+0.1~2.2x3.0@3V");
  });
});

describe("the row and the trail", () => {
  const from = (notes, row) => ({ now: { notes, row }, past: [] });
  const after = (trail, ...changes) =>
    changes.reduce((trail, change) => extended(trail, { ...trail.now, ...change }, rules), trail);

  test.each([
    ["a slot that is settled fills its hole", "", "J   ", "=1R", "JR  "],
    ["it replaces the peg that was there", "", "JJJJ", "=1R", "JRJJ"],
    ["another colour replaces the old one", "=1R", " R  ", "=1R=1V", " V  "],
    ["a slot that is opened again takes its peg back", "=1R", "JR  ", "", "J   "],
    ["but not a peg that the player put there", "=1R", "JB  ", "", "JB  "],
    ["a peg that the player changed stays while the grid changes elsewhere", "=1R", " B  ", "=1R=3V", " B V"],
  ])("%s", (_name, before, row, notes, expected) => {
    expect(after(from(before, row), { notes }).now).toEqual({ notes, row: expected });
  });

  test("a held peg that the grid replaces is let go", () => {
    expect(after(from("@0J@1J", "JJ  "), { notes: "@0J@1J=1R" }).now).toEqual({
      notes: "@0J=1R",
      row: "JR  ",
    });
  });

  test("undoing a slip brings back the grid, and the peg that it had replaced in the row", () => {
    const start = from("=0O", "JC  ");
    const slipped = after(start, { notes: tapped("=0O", "0V") });
    expect(slipped.now.row).toBe("VC  ");
    expect(undone(slipped)).toEqual(start);
  });

  test("a grid that was cleared, and a peg that was typed, can be undone too", () => {
    const trail = after(from("=0O-1J", "O   "), { row: "OB  " }, { notes: "" });
    expect([trail, undone(trail), undone(undone(trail))].map(({ now }) => now)).toEqual([
      { notes: "", row: " B  " },
      { notes: "=0O-1J", row: "OB  " },
      { notes: "=0O-1J", row: "O   " },
    ]);
  });

  test("work that has not changed is no step, and with no step there is nothing to undo", () => {
    const start = from("=0O", "O   ");
    expect([after(start, {}), undone(start)]).toEqual([start, start]);
  });

  test("any tap in any grid is undone in one step", () => {
    fc.assert(
      fc.property(anyNotes, anyTap, (notes, tap) => {
        const before = after(from("", "JOCR"), { notes });
        expect(undone(after(before, { notes: tapped(notes, tap) }))).toEqual(before);
      }),
    );
  });
});

import { expect, test } from "vitest";
import { hint } from "../../../../web/games/mastermind/puzzle/hint.ts";
import { readSavedGame, savedPartOf } from "../../../../web/saves/saved-game.ts";
import { solvePuzzle } from "../../../../web/solver/solvers.ts";
import { next } from "../../../../web/table/model.ts";
import { closed, IDLE, pressed, thoughtShown } from "../../../../web/table/puzzle/hinting.ts";
import { startPuzzle, viewOf } from "../../../../worker/core/play.ts";
import { setupOf } from "../../../support/setups.ts";

const view = viewOf(startPuzzle(setupOf("mastermind"), "JRJC", ["RRCC", "VOOJ", "VRRR"]), "token");
const solution = solvePuzzle(view);
const SOLVED = "=0J=1R=2J=3C";

/** A page at that puzzle, with the real model and the real hints. */
function openPuzzle(saved = {}) {
  const game = { ...readSavedGame({ ...saved, view }), drafts: [], warns: false, allowed: [] };
  const due = () => hint(solution, view.rules, { notes: page.table.game.notes, row: page.row });
  const page = {
    table: { phase: "playing", game },
    hinting: IDLE,
    row: "    ",
    /** Gives what each press shows. */
    press: (times = 1) =>
      Array.from({ length: times }, () => {
        const [hinting, event] = pressed(page.hinting, due());
        Object.assign(page, { hinting, table: next(page.table, event) });
        return page.shown();
      }),
    close: () => Object.assign(page, { hinting: closed(page.hinting) }),
    note: (notes) => Object.assign(page, { table: next(page.table, { type: "note", notes }) }),
    reload: () => openPuzzle(savedPartOf(page.table.game)),
    shown() {
      const thought = thoughtShown(page.hinting, due, page.table.game.notes);
      return thought && (thought.reason ?? thought.conclusion);
    },
    count: () => page.table.game.hints,
  };
  return page;
}

const [WHERE, WHY, WHAT] = [/^Regardez/, /^La ligne \d a /, /^Donc .* C’est noté/].map((text) =>
  expect.stringMatching(text),
);

test("presses say where to look, why and what follows, and only the last writes in the grid", () => {
  const page = openPuzzle();
  expect(page.shown()).toBeUndefined();
  expect([page.press(2), page.table.game.notes]).toEqual([[WHERE, WHY], ""]);
  expect(page.press()).toEqual([WHAT]);
  expect(page.table.game.notes).not.toBe("");
  expect(page.count()).toBe(1);
  expect([page.press(), page.count()]).toEqual([[WHERE], 2]);
});

test.each([1, 2])("a hint that a reload interrupts at press %i starts over, and counts once", (presses) => {
  const page = openPuzzle();
  page.press(presses);
  const reloaded = page.reload();
  expect([reloaded.press(3), reloaded.count()]).toEqual([[WHERE, WHY, WHAT], 1]);
});

test("a game that was saved in the middle of its first hint does not count it again", () => {
  const page = openPuzzle({ hints: 1, hintStep: 1 });
  expect([page.press(), page.count()]).toEqual([[WHERE], 1]);
});

test("a hint that was closed comes back where it was", () => {
  const page = openPuzzle();
  page.press(2);
  expect(page.close().shown()).toBeUndefined();
  expect([page.press(2), page.count()]).toEqual([[WHY, WHAT], 1]);
  expect(page.close().shown()).toBeUndefined();
  expect(page.press()).toEqual([WHERE]);
});

test("a hint stays while the player notes something else, and goes once they have noted its conclusion", () => {
  const taken = openPuzzle();
  taken.press(3);
  const page = openPuzzle();
  page.press(2);
  expect(page.note("+0.1").shown()).toEqual(WHY);
  expect(page.note(taken.table.game.notes).shown()).toBeUndefined();
  expect([page.press(), page.count()]).toEqual([[WHERE], 2]);
});

test("a mistake comes first, and the same mistake made again is another hint", () => {
  const page = openPuzzle();
  for (const count of [1, 2]) {
    expect(page.note("-0J").shown()).toBeUndefined();
    expect(page.press(3)).toEqual(
      ["contient une erreur", "la case 1", "de nouveau possibles"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(page.count()).toBe(count);
  }
});

test("the check of a full grid follows the row, and counts once however often it is asked for", () => {
  const page = openPuzzle({ notes: SOLVED });
  page.row = "JRJC";
  expect(page.press(2)).toEqual(Array(2).fill(expect.stringContaining("Votre grille est juste")));
  page.row = "JRVC";
  expect(page.shown()).toContain("Votre ligne est différente de votre grille");
  expect([page.press(), page.count()]).toEqual([[expect.stringContaining("en case 3")], 1]);
});

test("a hint that is asked for before the solution has come waits, and counts only once it shows", () => {
  const [hinting, event] = pressed(IDLE, undefined);
  expect([hinting, event]).toEqual([{ phase: "awaited" }, undefined]);
  const page = Object.assign(openPuzzle(), { hinting });
  expect([page.shown(), page.press(), page.count()]).toEqual([undefined, [WHERE], 1]);
});

test("an open hint does not show while none is due, as when the guess is on its way", () => {
  const page = openPuzzle();
  page.press();
  expect(thoughtShown(page.hinting, () => undefined, "")).toBeUndefined();
});

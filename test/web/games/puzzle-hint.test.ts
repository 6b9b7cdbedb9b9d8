import { afterEach, expect, test } from "vitest";
import { readNotes } from "../../../web/games/mastermind/notes.ts";
import { gridOf } from "../../../web/games/mastermind/puzzle/grid-notes.ts";
import { hint } from "../../../web/games/mastermind/puzzle/hint.ts";
import { solvePuzzle } from "../../../web/solver/solvers.ts";
import { setLanguage } from "../../../web/text/language.ts";
import { setupOf } from "../../support/setups.ts";
import { positionOf } from "../solver/positions.ts";

const setup = setupOf("mastermind", "classique");
const { rules } = setup;

/** A puzzle is written as its secret, then its rows. */
function hintsIn(puzzle) {
  const [secret, ...guesses] = puzzle.split(" ");
  const solution = solvePuzzle(positionOf(setup, secret, guesses));
  return (notes, row = "    ") => hint(solution, rules, { notes, row });
}

const say = ({ supposing, reason, conclusion }) =>
  [supposing, reason, conclusion].filter(Boolean).join(" ").replaceAll("\u00a0", " ");

afterEach(() => setLanguage("fr"));

test("a step says where to look, then why, then what follows, which joins the player's notes", () => {
  const { id, stages } = hintsIn("RVJO OOCJ RVVJ OOBV CJRV")("+0.1");
  expect(id).toBe(1);
  expect(stages.map((stage) => [say(stage), stage.ranks, stage.notes])).toEqual([
    ["Regardez la ligne 1.", [0], undefined],
    ["La ligne 1 a 0 bien placé : aucun de ses pions n’est dans la bonne case.", [0], undefined],
    [
      "Donc on barre l’orange (cases 1 et 2), le cyan (case 3) et le jaune (case 4). C’est noté dans votre grille.",
      [0],
      "+0.1-0O-1O-2C-3J",
    ],
  ]);
});

test("a step is due until the grid holds all that it proves", () => {
  const hintFor = hintsIn("RVJO OOCJ RVVJ OOBV CJRV");
  expect(["-0O-1O-2C", "-0O-1O-2C-3J"].map((notes) => hintFor(notes).id)).toEqual([1, 2]);
});

test.each([
  ["Regardez les lignes 1 et 3.", [0, 2], "JRCB ORCJ JROC JOVR", ""],
  ["Regardez le cyan dans votre grille.", [], "CBVC JCCV BVBC JRJV", "-0J-1C-2C-3V>2C"],
  ["Comptez les pions du code dont vous connaissez la couleur.", [], "OBJV OVBO JBJO BJOV", ">1B>1J>1O>1V"],
  ["Supposez un bleu en case 2, et regardez les lignes 1, 2 et 3.", [0, 1, 2], "RRJR RBJB JRVJ RCBR", ""],
  ["Regardez toutes les lignes à la fois.", [0, 1, 2], "RVCO VJCO RRVJ CVJO", ""],
])("%j lights the rows %j", (text, ranks, puzzle, notes) => {
  const [first] = hintsIn(puzzle)(notes).stages;
  expect([say(first), first.ranks]).toEqual([text, ranks]);
});

test("a supposition is followed on a grid of its own, and only its conclusion goes into the player's", () => {
  const { stages } = hintsIn("VRVV BRBO CVCB VJRR VJBB")("");
  expect(stages.map((stage) => [say(stage), "grid" in stage, stage.notes])).toEqual([
    [expect.stringMatching(/^Supposez un code sans rouge/), false, undefined],
    ["Supposons un code sans rouge. Est-ce possible ?", true, undefined],
    [expect.stringMatching(/^En supposant .* La ligne 3 .* Dans ce cas/), true, undefined],
    [expect.stringMatching(/^En supposant .* La ligne 4 .* C’est impossible/), true, undefined],
    ["Donc le code a au moins 1 rouge. C’est noté dans votre grille.", false, ">1R"],
  ]);
});

const hintForOORV = hintsIn("OORV VORC JVRR OROR");
const SOLVED = "=0O=1O=2R=3V";

test.each(["-2R", "=2J", "R", "-0J-2R-2B", "=2R=2J", "=0O=1O=2J=3V"])(
  "the notes %s rule out OORV, and the hint says so first",
  (notes) => {
    const { stages } = hintForOORV(notes);
    expect(stages.map(say)).toEqual([
      expect.stringContaining("une erreur"),
      expect.stringContaining("la bonne couleur de la case 3"),
      "Toutes les couleurs sont de nouveau possibles pour la case 3.",
    ]);
    expect(stages.flatMap(({ ranks }) => ranks)).toEqual([]);
    const [before, after] = [notes, stages.at(-1).notes].map((text) => gridOf(readNotes(text), rules).slots);
    expect(after).toEqual(before.with(2, "JOCRVB"));
  },
);

test("the steps, the last check and each slot's mistake are numbered one after another", () => {
  const ids = [];
  for (let notes = ""; notes !== undefined; notes = hintForOORV(notes).stages.at(-1).notes)
    ids.push(hintForOORV(notes).id);
  ids.push(...["-0O", "-1O", "-2R", "-3V"].map((notes) => hintForOORV(notes).id));
  expect(ids).toEqual(ids.map((_, rank) => rank + 1));
});

test("a full grid is called right only if the row says the same", () => {
  expect(hintForOORV(SOLVED, "OORV").stages.map(say)).toEqual([
    "Votre grille est juste, et elle donne tout le code.",
  ]);
});

test.each([
  ["OJRV", "case 2", "slot 2"],
  ["OOR ", "case 4", "slot 4"],
  ["VORO", "cases 1 et 4", "slots 1 and 4"],
])("with a full grid and the row %j, the hint says where they differ", (row, french, english) => {
  expect(hintForOORV(SOLVED, row).stages.map(say)).toEqual([
    `Votre ligne est différente de votre grille, en ${french}. La grille a raison : corrigez votre ligne.`,
  ]);
  setLanguage("en");
  expect(say(hintForOORV(SOLVED, row).stages[0])).toContain(
    `Your row differs from your grid, in ${english}.`,
  );
});

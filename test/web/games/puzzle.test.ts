import { afterEach, expect, test } from "vitest";
import { readNotes } from "../../../web/games/mastermind/notes.ts";
import { settledIn } from "../../../web/games/mastermind/puzzle/grid-notes.ts";
import { hint } from "../../../web/games/mastermind/puzzle/hint.ts";
import { thoughtsOf } from "../../../web/games/mastermind/puzzle/thoughts.tsx";
import { solvePuzzle } from "../../../web/solver/solvers.ts";
import { setLanguage } from "../../../web/text/language.ts";
import { setupOf } from "../../support/setups.ts";
import { seededPuzzles } from "../solver/seeded-puzzles.ts";

const { rules } = setupOf("mastermind", "classique");
const solutions = (await seededPuzzles("classique", 150)).map(({ position }) => solvePuzzle(position));
const explain = ({ steps }) => steps.map(thoughtsOf);
const say = ({ supposing, reason, conclusion }) =>
  [supposing, reason, conclusion].filter(Boolean).join(" ").replaceAll("\u00a0", " ");

afterEach(() => setLanguage("fr"));

test.each([
  ["fr", /lignes? (\d)/gi],
  ["en", /rows? (\d)/gi],
])("in %s, every screen is whole, and names exactly the rows that it lights", (lang, rowNamed) => {
  setLanguage(lang);
  for (const thought of solutions.flatMap((solution) => explain(solution).flat())) {
    const text = say(thought);
    expect(text).toMatch(/^[A-Z].*[.?]$/);
    expect(text).not.toMatch(/undefined|false\b(?!\.)|NaN| {2}|\(\)| [.,]| que (un|1)|de orange|le orange/);
    const named = new Set([...text.matchAll(rowNamed)].map(([, row]) => row - 1));
    if (thought.ranks.length <= 2) expect(named, text).toEqual(new Set(thought.ranks));
  }
});

test("a solution reads as it should", () => {
  const solution = solutions.find(
    ({ steps }) => steps.length < 7 && steps.some((step) => step.steps?.length === 1),
  );
  expect(explain(solution).flat().map(say)).toMatchInlineSnapshot(`
    [
      "Supposons au moins 2 cyans dans le code. Est-ce possible ?",
      "En supposant au moins 2 cyans dans le code… La ligne 2 a 2 bons pions (2 bien placés), déjà trouvés dans le code : ses 2 cyans. Il n’en reste pas pour son jaune et son bleu. Dans ce cas, le code n’a ni jaune, ni bleu.",
      "En supposant au moins 2 cyans dans le code… La ligne 2 a 2 bien placés. D’après la grille, seuls ses cyans (cases 3 et 4) peuvent encore l’être. Dans ce cas, on place le cyan (cases 3 et 4).",
      "En supposant au moins 2 cyans dans le code… La ligne 1 a 2 bien placés. D’après la grille, seuls ses cyans (cases 1 et 3) peuvent encore l’être. Dans ce cas, on place le cyan (case 1).",
      "En supposant au moins 2 cyans dans le code… La ligne 3 a 1 bien placé. D’après la grille, seul son orange (case 2) peut encore l’être. Dans ce cas, on place l’orange (case 2).",
      "En supposant au moins 2 cyans dans le code… Le code n’a ni bleu, ni rouge et a au plus 1 orange (une seule case possible). La ligne 3 aurait donc au plus 1 bon pion : un de ses oranges. Or elle a en réalité 2 bons pions (1 bien placé + 1 mal placé). C’est impossible : la supposition est fausse.",
      "En supposant au moins 2 cyans dans le code, on a fini par contredire la ligne 3. On revient à la grille d’avant. Donc le code a au plus 1 cyan.",
      "La ligne 1 a 3 bons pions (2 bien placés + 1 mal placé). Or le code a au plus 1 cyan : ces 3 pions sont donc 1 cyan, 1 jaune et 1 orange. Donc le code a au moins 1 cyan, au moins 1 jaune et au moins 1 orange.",
      "La ligne 2 a 0 mal placé, et son jaune est dans le code : il est donc bien placé. Donc on place le jaune (case 1).",
      "Supposons un jaune en case 2. Est-ce possible ?",
      "En supposant un jaune en case 2… Le code a déjà 2 jaunes, 1 orange et 1 cyan : cela fait ses 4 pions. Dans ce cas, le code n’a aucun autre pion.",
      "En supposant un jaune en case 2… Le code n’a ni bleu, ni rouge et a au plus 1 orange. La ligne 3 aurait donc au plus 1 bon pion : un de ses oranges. Or elle a en réalité 2 bons pions (1 bien placé + 1 mal placé). C’est impossible : la supposition est fausse.",
      "En supposant un jaune en case 2, on a fini par contredire la ligne 3. On revient à la grille d’avant. Donc on barre le jaune (case 2).",
      "La ligne 1 a 2 bien placés. D’après la grille, seuls son cyan (case 3) et son orange (case 4) peuvent encore l’être. Donc on place le cyan (case 3) et l’orange (case 4).",
      "La ligne 3 a 1 bien placé. D’après la grille, seul son orange (case 2) peut encore l’être. Donc on place l’orange (case 2).",
    ]
  `);
});

test("a comparison gives both rows' clues, and says when the slots matter", () => {
  const steps = solutions.flatMap((solution) =>
    explain(solution).map(([thought], rank) => ({ ...solution.steps[rank], text: say(thought) })),
  );
  const examples = ["difference", "contained"].flatMap((kind) =>
    ["place", "colour"].map(
      (aspect) => steps.find((step) => step.kind === kind && step.readings[0].aspect === aspect).text,
    ),
  );
  expect(examples).toMatchInlineSnapshot(`
    [
      "La ligne 4 a 1 bien placé. La ligne 1 a les mêmes pions qu’elle en cases 3 et 4 : ils lui donnent donc au plus 1 bien placé. Son jaune (case 1) est déjà barré. Or la ligne 1 a 2 bien placés : il lui faut aussi son bleu (case 2). Donc on place le bleu (case 2).",
      "La ligne 1 a 1 bon pion. La ligne 2 a, comme elle, 1 bleu et 1 jaune : ils lui donnent donc au plus 1 bon pion. Or la ligne 2 a 3 bons pions (1 bien placé + 2 mal placés) : il lui faut aussi son rouge et son orange. Donc le code a au moins 1 rouge et au moins 1 orange.",
      "La ligne 1 a 1 bien placé. D’après la grille, il est en case 2 ou 4. La ligne 2 a les mêmes pions dans ces cases : ils lui donnent son seul bien placé. Il n’en reste pas pour son vert (case 1) et son orange (case 3). Donc on barre le vert (case 1) et l’orange (case 3). Il ne reste que le jaune en case 3.",
      "La ligne 2 a 1 bon pion (1 bien placé). Le code a au plus 1 bleu. Il y a donc 1 bon pion parmi 1 bleu, 1 vert et 1 orange. La ligne 3 a aussi ces pions : ils lui donnent son seul bon pion. Il n’en reste pas pour son rouge. Donc le code n’a pas de rouge.",
    ]
  `);
});

test("taking every hint fills the grid with the secret, one step after another", () => {
  for (const solution of solutions) {
    let notes = "";
    const ids = [];
    while (settledIn(readNotes(notes), rules) !== solution.secret) {
      const { id, stages } = hint(solution, rules, { notes, row: "    " });
      expect(ids).not.toContain(id);
      // The first stage only says where to look.
      expect(say(stages[0])).toMatch(/^(Regardez|Comptez|Supposez)[^.]*\.$/);
      ids.push(id);
      notes = stages.at(-1).notes;
    }
    expect(ids).toEqual(solution.steps.map((_, rank) => rank + 1));
    expect(hint(solution, rules, { notes, row: solution.secret }).stages.map(say)).toEqual([
      expect.stringContaining("est juste"),
    ]);
  }
});

import type { GameKit } from "../kit.ts";
import { Blank, Lid, look, rows } from "./board.tsx";
import { Chart } from "./chart.tsx";
import { ClueForm } from "./clue-form.tsx";
import { coachWords } from "./coach-words.ts";
import { Example, Explanation, sayMatches } from "./explanation.tsx";
import { useCodeInput } from "./input.tsx";
import { lesson } from "./lesson.ts";
import { Code, Keys } from "./pegs.tsx";
import { puzzleKit } from "./puzzle/kit.ts";
import { readSpelled, spell } from "./spelling.ts";
import { words } from "./words.ts";

export const codeKit: GameKit<"mastermind"> = {
  words,
  coachWords,
  spell,
  readSecret: readSpelled,
  look,
  Lid,
  rows,
  Blank,
  Guess: Code,
  useInput: useCodeInput,
  Picture: () => (
    <>
      <Code guess="JOCR" />
      <Keys black={1} white={2} pegs={4} />
    </>
  ),
  Example,
  Explanation,
  explain: sayMatches,
  lesson,
  puzzle: puzzleKit,
  wholeLines: ({ history }) =>
    history.map((row, rank) => `${rank + 1}. ${spell(row.guess)} (${words().clue(row)})`),
  Chart,
  ClueForm,
};

import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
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
import { words } from "./words.ts";

/** All three are emoji, so that every line has the same width in a message. */
function keyPegLine({ black, white }: KeyPegs, pegs: number): string {
  return "⚫".repeat(black) + "⚪".repeat(white) + "➖".repeat(pegs - black - white);
}

export const codeKit: GameKit<"mastermind"> = {
  words,
  coachWords,
  look,
  Lid,
  rows,
  Blank,
  Guess: Code,
  useInput: useCodeInput,
  Picture: ({ isPuzzle }) =>
    isPuzzle ? (
      <>
        <Code guess="VO" />
        <Keys black={1} white={1} pegs={4} />
      </>
    ) : (
      <Code guess="ORCV" />
    ),
  easiest: "nsi",
  Example,
  Explanation,
  explain: sayMatches,
  lesson,
  puzzle: puzzleKit,
  harmlessLines: ({ rules, history }) => history.map((row) => keyPegLine(row, rules.pegs)),
  wholeLines: ({ history }) => history.map((row, rank) => `${rank + 1}. ${row.guess} (${words().clue(row)})`),
  Chart,
  ClueForm,
};

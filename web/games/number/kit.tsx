import { firstBounds, formatPrompt, narrow, numberGame } from "../../../worker/core/games/number/rules.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { GameKit } from "../kit.ts";
import { Blank, Example, Guess, Lid, look, rows } from "./board.tsx";
import { Chart } from "./chart.tsx";
import { ClueForm } from "./clue-form.tsx";
import { coachWords } from "./coach-words.ts";
import { useNumberInput } from "./input.tsx";
import { answerWords, sayClue, words } from "./words.ts";

function wholeLines({ rules, history }: Position<"number">): string[] {
  let bounds = firstBounds(rules);
  return history.map((row, rank) => {
    const prompt = formatPrompt(rank + 1, rules.tries, bounds);
    bounds = narrow(bounds, row);
    return `${prompt} ${row.guess} (${words().clue(row)}${row.outOfBounds ? `, ${words().outOfBounds}` : ""})`;
  });
}

export const numberKit: GameKit<"number"> = {
  words,
  coachWords,
  spell: String,
  readSecret: numberGame.readSecret,
  look,
  Lid,
  rows,
  Blank,
  Guess,
  useInput: useNumberInput,
  Picture: () => (
    <span class="number-picture" translate={false}>
      50 &lt; <b class="mystery">?</b> &lt; 75
    </span>
  ),
  // The limit that courses most often set: halving finds any number from 1 to 100 in seven tries.
  usualTries: 7,
  Example,
  wholeLines,
  Chart,
  ClueForm,
  reverse: {
    clue: (row) => sayClue(row, answerWords()),
    rows: (position) => rows(position, answerWords()),
  },
};

import type { VNode } from "preact";
import javaTests from "../../../docs/examples/TesterNombre.java?raw";
import pythonTests from "../../../docs/examples/tester_nombre.py?raw";
import {
  clueFor,
  formatPrompt,
  type NumberRow,
  type NumberRules,
  numberGame,
} from "../../../worker/core/games/number/rules.ts";
import type { HandCase, RefereeKit, TranscriptProps } from "../referees.ts";
import { refereeWords } from "./referee-words.ts";
import "./referee.css";

const RULES = numberGame.presets.difficile;
const SECRET = 42;

function promptAfter(history: NumberRow[], rules: NumberRules): string {
  return formatPrompt(history.length + 1, rules.tries, numberGame.board(history, rules, false).bounds);
}

/** The keys are whole lines, so that a line that changes gets new text nodes, as `Live` explains. */
function Exchange({ prompt, row }: { prompt: string; row?: NumberRow }): VNode {
  const clue = [row?.clue, row?.trend].filter(Boolean).join(", ");
  return (
    <li>
      <samp key={`${prompt} ${row?.guess} ${clue}`} lang="fr" translate={false}>
        {`${prompt} `}
        {row && <kbd>{row.guess}</kbd>}
        {row && `\n${clue}`}
      </samp>
      {row?.outOfBounds && <p key={refereeWords().outOfBounds}>{refereeWords().outOfBounds}</p>}
    </li>
  );
}

function Transcript({ rules, history, isOver }: TranscriptProps<"number">): VNode {
  return (
    <>
      <ol class="console">
        {history.map((row, rank) => (
          <Exchange key={rank} prompt={promptAfter(history.slice(0, rank), rules)} row={row} />
        ))}
        {!isOver && <Exchange prompt={promptAfter(history, rules)} />}
      </ol>
      {history.length > 0 && <p class="quiet legend">{refereeWords().legend}</p>}
    </>
  );
}

function promptCase(guesses: number[], slip: string): HandCase<"number"> {
  const expected = promptAfter(numberGame.score(guesses, SECRET, RULES), RULES);
  return { rules: RULES, secret: SECRET, guesses, expected, isVerbatim: true, slip };
}

function clueCase(guess: number, slip: string): HandCase<"number"> {
  const expected = clueFor(guess, SECRET);
  return { rules: RULES, secret: SECRET, guesses: [guess], expected, isVerbatim: true, slip };
}

export const numberReferee: RefereeKit<"number"> = {
  Transcript,
  cases() {
    const { slips } = refereeWords();
    return [
      promptCase([], slips.firstBounds),
      clueCase(50, slips.reversed),
      promptCase([41, 43], slips.movedBounds),
      promptCase([50, 60], slips.outOfBounds),
    ];
  },
  lostGame: { rules: RULES, secret: SECRET, guesses: [10, 20, 30, 40, 50] },
  example: { rules: RULES, secret: SECRET, guesses: [50, 25, 60, SECRET] },
  contract: () => refereeWords().contract,
  testFiles: [
    {
      writtenIn: "Python",
      name: "tester_nombre.py",
      source: pythonTests,
      signature: "def indice(proposition, secret):",
      pupilFile: "mon_nombre.py",
    },
    {
      writtenIn: "Java",
      name: "TesterNombre.java",
      source: javaTests,
      signature: "static String indice(int proposition, int secret)",
      pupilFile: "MonNombre.java",
    },
  ],
};

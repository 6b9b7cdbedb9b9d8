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
import { declareWords } from "../../text/language.ts";
import type { HandCase, RefereeKit, TranscriptProps } from "../referees.ts";
import "./referee.css";

/** Backquotes mark code. */
const refereeWords = declareWords(
  {
    legend: "En gras, ce que le joueur tape.",
    outOfBounds: "Hors des bornes : elles ne bougent pas, mais l’essai compte.",
    contract:
      'Elle reçoit deux entiers, et renvoie `"trop grand"`, `"trop petit"` ou `"bravo"`, qui décrit la proposition.',
    slips: {
      firstBounds: "les bornes de départ sont décalées de 1. Elles sont exclues, donc hors de l’intervalle.",
      reversed: "les indices sont inversés. Ils décrivent la proposition, et non le secret.",
      movedBounds: "une borne est décalée de 1. La nouvelle borne est la proposition elle-même.",
      outOfBounds: "un nombre hors des bornes les élargit, ou ne coûte pas d’essai.",
    },
  },
  {
    legend:
      "What the player types is in bold. The clues are in French, as in the courses: “trop grand” is too high, and “trop petit” too low.",
    outOfBounds: "Out of bounds: they do not move, but the try counts.",
    contract:
      'It takes two integers, and returns `"trop grand"` (the guess is too high), `"trop petit"` (too low) or `"bravo"`.',
    slips: {
      firstBounds: "the first bounds are off by one. They are exclusive, so they lie outside the range.",
      reversed: "the clues are reversed. They describe the guess, not the secret.",
      movedBounds: "a bound is off by one. The new bound is the guess itself.",
      outOfBounds: "a number out of bounds widens them, or costs no try.",
    },
  },
);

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

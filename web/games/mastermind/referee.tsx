import type { VNode } from "preact";
import pythonTests from "../../../docs/examples/tester_code.py?raw";
import { type CodeRow, codeGame, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import type { HandCase, RefereeKit, TranscriptProps } from "../referees.ts";
import { Explanation } from "./explanation.tsx";
import { Keys } from "./pegs.tsx";
import { scoreLikeBeginner, surplusesOf } from "./referee-matching.ts";
import { refereeWords } from "./referee-words.ts";
import { words } from "./words.ts";
import "./referee.css";

const RULES = codeGame.presets.nsi;
const SECRET = "JOCV";

/** Shown only where the beginner's count differs from the right one. */
function BeginnerCount({ row, secret }: { row: CodeRow; secret: string }): VNode | null {
  const wrong = scoreLikeBeginner(row.guess, secret);
  if (wrong.white === row.white) return null;
  return (
    <div class="beginner-count">
      <p class="key-pegs">
        <Keys {...wrong} pegs={secret.length} />
        {refereeWords().beginner(words().clue(wrong))}
      </p>
      <p>{refereeWords().why}</p>
      {surplusesOf(row.guess, secret).map((surplus) => (
        <p key={surplus.letter}>{refereeWords().surplus(surplus)}</p>
      ))}
    </div>
  );
}

function Transcript({ secret, history }: TranscriptProps<"mastermind">): VNode | null {
  if (history.length === 0) return null;
  return (
    <>
      <ol class="matchings">
        {history.map((row, rank) => (
          // A row that changes is drawn anew, for the reason that `Live` gives.
          <li key={`${rank} ${row.guess} ${secret}`}>
            <Explanation guess={row.guess} secret={secret} />
            <BeginnerCount row={row} secret={secret} />
          </li>
        ))}
      </ol>
      <p class="quiet legend">{refereeWords().legend}</p>
    </>
  );
}

function scoringCase(guess: string, slip: string): HandCase<"mastermind"> {
  const expected = words().clue(scoreCode(guess, SECRET));
  return { rules: RULES, secret: SECRET, guesses: [guess], expected, isVerbatim: false, slip };
}

export const codeReferee: RefereeKit<"mastermind"> = {
  Transcript,
  cases() {
    const { slips } = refereeWords();
    return [
      scoringCase("OJRR", slips.swapped),
      scoringCase("JOVC", slips.recounted),
      scoringCase("JJOO", slips.anywhere),
      scoringCase("OORR", slips.whiteFirst),
    ];
  },
  lostGame: { rules: RULES, secret: SECRET, guesses: Array.from({ length: RULES.tries ?? 0 }, () => "RRRR") },
  example: { rules: RULES, secret: SECRET, guesses: ["JJOO", "OJVR", SECRET] },
  contract: () => refereeWords().contract,
  testFiles: [
    {
      writtenIn: "Python",
      name: "tester_code.py",
      source: pythonTests,
      signature: "def evaluer(proposition, secret):",
      pupilFile: "mon_code.py",
    },
  ],
};

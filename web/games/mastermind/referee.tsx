import type { VNode } from "preact";
import { type CodeRow, codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import { language } from "../../text/language.ts";
import type { RefereeKit, TranscriptProps } from "../referees.ts";
import { Explanation } from "./explanation.tsx";
import { Keys } from "./pegs.tsx";
import { scoreLikeBeginner, surplusesOf } from "./referee-matching.ts";
import { refereeWords } from "./referee-words.ts";
import { words } from "./words.ts";
import "./referee.css";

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

function Transcript({ secret, history, turns }: TranscriptProps<"mastermind">): VNode | null {
  if (turns.length === 0) return null;
  return (
    <>
      <ol class="matchings">
        {turns.map(({ rank, refused }, line) => {
          const row = history[rank];
          // A line that changes is drawn anew, for the reason that `Live` gives.
          return refused || !row ? (
            <li key={`${line} ${refused?.typed}`} class="error">
              {refused && refereeWords().refused(refused.typed, sentenceFor(refused.refusal, language()))}
            </li>
          ) : (
            <li key={`${line} ${row.guess} ${secret}`}>
              <Explanation guess={row.guess} secret={secret} />
              <BeginnerCount row={row} secret={secret} />
            </li>
          );
        })}
      </ol>
      <p class="quiet legend">{refereeWords().legend}</p>
    </>
  );
}

export const codeReferee: RefereeKit<"mastermind"> = {
  Transcript,
  example: { rules: codeGame.presets.nsi, secret: "JOCV", guesses: ["JJOO", "OJVR", "JOCV"] },
};

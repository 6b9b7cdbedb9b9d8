import type { VNode } from "preact";
import {
  formatPrompt,
  type NumberRow,
  type NumberRules,
  numberGame,
} from "../../../worker/core/games/number/rules.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import { declareWords, language } from "../../text/language.ts";
import type { RefereeKit, TranscriptProps, Turn } from "../referees.ts";
import "./referee.css";

const refereeWords = declareWords(
  {
    legend: "En gras, ce que le joueur tape.",
    outOfBounds:
      "Hors des bornes : le programme affiche une erreur. Les bornes ne bougent pas, mais l’essai compte.",
    reveals: (secret: number) => `Le programme montre alors le secret : ${secret}.`,
    refused: "Le programme affiche une erreur, et l’essai ne compte pas.",
  },
  {
    legend:
      "What the player types is in bold. The clues are in French, as in the courses: “trop grand” is too high, and “trop petit” too low.",
    outOfBounds: "Out of bounds: the program prints an error. The bounds do not move, but the try counts.",
    reveals: (secret) => `The program then shows the secret: ${secret}.`,
    refused: "The program prints an error, and the try does not count.",
  },
);

function promptAfter(history: NumberRow[], rules: NumberRules): string {
  return formatPrompt(history.length + 1, rules.tries, numberGame.board(history, rules, false).bounds);
}

/** The keys are whole lines, so that a line that changes gets new text nodes, as `Live` explains. */
function Exchange({
  prompt,
  row,
  refused,
}: {
  prompt: string;
  row?: NumberRow | undefined;
  refused?: Turn["refused"];
}): VNode {
  const typed = refused?.typed ?? row?.guess;
  const clue = [row?.clue, row?.trend].filter(Boolean).join(", ");
  const remark = refused
    ? `${sentenceFor(refused.refusal, language())} ${refereeWords().refused}`
    : row?.outOfBounds && refereeWords().outOfBounds;
  return (
    <li>
      <samp key={`${prompt} ${typed} ${clue}`} lang="fr" translate={false}>
        {`${prompt} `}
        {typed !== undefined && <kbd>{typed}</kbd>}
        {row && !row.outOfBounds && `\n${clue}`}
      </samp>
      {remark && <p key={remark}>{remark}</p>}
    </li>
  );
}

function Transcript({ rules, secret, history, turns, isOver }: TranscriptProps<"number">): VNode {
  return (
    <>
      <ol class="console">
        {turns.map(({ rank, refused }, line) => (
          <Exchange
            key={line}
            prompt={promptAfter(history.slice(0, rank), rules)}
            row={refused ? undefined : history[rank]}
            refused={refused}
          />
        ))}
        {!isOver && <Exchange prompt={promptAfter(history, rules)} />}
        {isOver && history.at(-1)?.guess !== secret && (
          <li>
            <p key={refereeWords().reveals(secret)}>{refereeWords().reveals(secret)}</p>
          </li>
        )}
      </ol>
      {turns.length > 0 && <p class="quiet legend">{refereeWords().legend}</p>}
    </>
  );
}

export const numberReferee: RefereeKit<"number"> = {
  Transcript,
  example: { rules: numberGame.presets.difficile, secret: 42, guesses: ["50", "abc", "25", "60", "42"] },
};

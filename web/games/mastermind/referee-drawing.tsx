import type { VNode } from "preact";
import { Code } from "./pegs.tsx";
import { matchPegs } from "./referee-matching.ts";
import { refereeWords } from "./referee-words.ts";

/** The room that one peg takes across, and the height of the band between the two codes. */
const CELL = 20;
const HEIGHT = 35;
/** Key pegs hang just under the guess: half way down, those of two crossing lines would overlap. */
const KEY_DEPTH = 6;

const middleOf = (slot: number): number => CELL * (slot + 0.5);

function sayMatch(match: number | undefined, slot: number): string {
  const { nothing, black, white } = refereeWords();
  if (match === undefined) return nothing(slot + 1);
  return match === slot ? black(slot + 1) : white(slot + 1, match + 1);
}

function Line({ slot, match }: { slot: number; match: number }): VNode {
  const path = `M${middleOf(slot)} ${KEY_DEPTH}v3L${middleOf(match)} ${HEIGHT - 4}v4`;
  return (
    <g class={match === slot ? "black" : "white"}>
      <path class="outline" d={path} />
      <path d={path} />
      <circle cx={middleOf(slot)} cy={KEY_DEPTH} r={3.8} />
    </g>
  );
}

/** Marks a peg that earns nothing although its colour is in the secret. */
function Cross({ slot }: { slot: number }): VNode {
  return <path class="surplus" d={`M${middleOf(slot) - 2.5} ${KEY_DEPTH - 2.5}l5 5m0-5-5 5`} />;
}

/** The guess above the secret, with a line for each key peg. */
export function Matching({ guess, secret, rank }: { guess: string; secret: string; rank: number }): VNode {
  const matches = matchPegs(guess, secret);
  const marks = matches.map((match, slot) => {
    if (match !== undefined) return <Line key={slot} slot={slot} match={match} />;
    return secret.includes(guess.charAt(slot)) && <Cross key={slot} slot={slot} />;
  });
  return (
    <div class="matching" style={{ "--pegs": guess.length }}>
      <small>{refereeWords().guess(rank + 1)}</small>
      <Code guess={guess} />
      <svg
        viewBox={`0 0 ${CELL * guess.length} ${HEIGHT}`}
        role="img"
        aria-label={matches.map(sayMatch).join(" ")}
      >
        {marks}
      </svg>
      <small>{refereeWords().secret}</small>
      <Code guess={secret} />
    </div>
  );
}

import type { VNode } from "preact";
import { type CodeRules, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { declareWords } from "../../text/language.ts";
import type { ExplanationProps } from "../kit.ts";
import { Code, Keys } from "./pegs.tsx";
import { words as gameWords, lowerName } from "./words.ts";
import "./explanation.css";

const words = declareWords(
  {
    secret: "Code",
    guess: "Essai",
    example: "Exemple",
    peg: (slot: number, colour = "") => `Pion ${slot}, ${colour} :`,
    inPlace: "bien placé.",
    misplaced: (match: number) => `mal placé. Il est à la place ${match} dans le code.`,
    absent: "rien. Le code n’a pas cette couleur.",
    surplus: "rien. Dans le code, chaque pion de cette couleur a déjà compté.",
  },
  {
    secret: "Code",
    guess: "Guess",
    example: "Example",
    peg: (slot, colour = "") => `Peg ${slot}, ${colour}:`,
    inPlace: "in place.",
    misplaced: (match) => `misplaced. It is in place ${match} of the code.`,
    absent: "nothing. The code does not have this colour.",
    surplus: "nothing. Every peg of this colour in the code has already counted.",
  },
);

/**
 * For each peg of the guess, the slot of the secret that it uses up: its own slot for a black, another for
 * a white, or none. Where two pegs could earn the same white, the leftmost does.
 */
export function matchPegs(guess: string, secret: string): (number | undefined)[] {
  const matches = [...guess].map((peg, slot) => (peg === secret[slot] ? slot : undefined));
  for (const [slot, peg] of [...guess].entries()) {
    const free = [...secret].findIndex((other, rank) => other === peg && !matches.includes(rank));
    if (free >= 0) matches[slot] ??= free;
  }
  return matches;
}

/** One sentence for each peg of the guess. */
export function sayMatches(guess: string, secret: string): string[] {
  return matchPegs(guess, secret).map((match, slot) => {
    const letter = guess.charAt(slot);
    const unmatched = secret.includes(letter) ? words().surplus : words().absent;
    const fate =
      match === undefined ? unmatched : match === slot ? words().inPlace : words().misplaced(match + 1);
    return `${words().peg(slot + 1, lowerName(letter))} ${fate}`;
  });
}

/** The room that one peg takes across, and the height of the band between the two codes. */
const CELL = 20;
const HEIGHT = 26;
/** Key pegs sit just above the guess: half way up, those of two crossing lines would overlap. */
const KEY_DEPTH = HEIGHT - 5.5;

const middleOf = (slot: number): number => CELL * (slot + 0.5);

function Line({ slot, match }: { slot: number; match: number }): VNode {
  const path = `M${middleOf(slot)} ${KEY_DEPTH}v-4L${middleOf(match)} 4V0`;
  return (
    <g class={match === slot ? "black" : "white"}>
      <path class="outline" d={path} />
      <path d={path} />
      <circle cx={middleOf(slot)} cy={KEY_DEPTH} r={3.8} />
    </g>
  );
}

function Cross({ slot }: { slot: number }): VNode {
  return <path class="nothing" d={`M${middleOf(slot) - 2} ${KEY_DEPTH - 2}l4 4m0-4-4 4`} />;
}

/** The secret above the guess, as on the board, with a line for each key peg and a cross for each peg that has none. */
export function Explanation({ guess, secret }: ExplanationProps<"mastermind">): VNode {
  const clue = scoreCode(guess, secret);
  const marks = matchPegs(guess, secret).map((match, slot) =>
    match === undefined ? <Cross key={slot} slot={slot} /> : <Line key={slot} slot={slot} match={match} />,
  );
  return (
    <div class="matching" style={{ "--pegs": guess.length }}>
      <small>{words().secret}</small>
      <Code guess={secret} />
      <svg
        class="links-band"
        viewBox={`0 0 ${CELL * guess.length} ${HEIGHT}`}
        role="img"
        aria-label={sayMatches(guess, secret).join(" ")}
      >
        {marks}
      </svg>
      <small>{words().guess}</small>
      <Code guess={guess} />
      <div class="matching-clue">
        <Keys {...clue} pegs={guess.length} />
        <b>{gameWords().clue(clue).replace(", ", ",\n")}</b>
      </div>
    </div>
  );
}

export function Example({ rules }: { rules: CodeRules }): VNode {
  return (
    <figure class="example">
      <figcaption>{words().example}</figcaption>
      <Explanation guess={rules.repeats ? "JJOR" : "JVRO"} secret="JOCV" />
    </figure>
  );
}

import type { VNode } from "preact";
import { COLOUR_LETTERS } from "../../../worker/core/games/mastermind/colours.ts";
import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import type { Text } from "../../table/words.ts";
import { useText } from "../../text/language.ts";

export function colourName(letter: string, text: Text): string | undefined {
  return text.mastermind.colours[COLOUR_LETTERS.indexOf(letter)];
}

/** A peg carries its letter, so that the game can be played in greyscale. A space is an empty hole. */
export function Peg({ letter }: { letter: string }): VNode {
  return <span class={`peg ${letter.trim() || "hole"}`}>{letter}</span>;
}

export function Code({ guess }: { guess: string }): VNode {
  const text = useText();
  const letters = [...guess];
  return (
    <span class="code" role="img" aria-label={letters.map((letter) => colourName(letter, text)).join(", ")}>
      {letters.map((letter, slot) => (
        <Peg key={slot} letter={letter} />
      ))}
    </span>
  );
}

/** Key pegs sit in a block rather than a line, so that none seems to stand for a slot. */
export function Keys({ black, white, pegs }: KeyPegs & { pegs: number }): VNode {
  const kindAt = (rank: number): string => (rank < black ? "black" : rank < black + white ? "white" : "none");
  return (
    <span class="keys">
      {Array.from({ length: pegs }, (_, rank) => (
        <i key={rank} class={kindAt(rank)} />
      ))}
    </span>
  );
}

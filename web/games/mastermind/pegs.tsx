import type { VNode } from "preact";
import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import { spell } from "./spelling.ts";
import { colourName } from "./words.ts";

/** A peg carries its letter or digit, so that the game can be played in greyscale. A space is an empty hole. */
export function Peg({ letter }: { letter: string }): VNode {
  return (
    <span key={spell(letter)} class={`peg ${letter.trim() || "hole"}`} translate={false}>
      <span>{spell(letter)}</span>
    </span>
  );
}

export function Code({ guess }: { guess: string }): VNode {
  const letters = [...guess];
  return (
    <span class="code" role="img" aria-label={letters.map(colourName).join(", ")}>
      {letters.map((letter, slot) => (
        <Peg key={slot} letter={letter} />
      ))}
    </span>
  );
}

/**
 * Key pegs sit in a block rather than a line, so that none seems to stand for a slot.
 * They are a drawing, since a printer leaves backgrounds out and a forced dark theme darkens them.
 */
export function Keys({ black, white, pegs }: KeyPegs & { pegs: number }): VNode {
  const across = Math.ceil(pegs / 2);
  const kindAt = (rank: number): string => (rank < black ? "black" : rank < black + white ? "white" : "none");
  return (
    <svg class="keys" viewBox={`0 0 ${10 * across + 2} 22`} style={{ "--across": across }} aria-hidden="true">
      <rect width="100%" height="100%" rx="5" />
      {Array.from({ length: pegs }, (_, rank) => (
        <circle
          key={rank}
          class={kindAt(rank)}
          cx={6 + 10 * (rank % across)}
          cy={rank < across ? 6 : 16}
          r={kindAt(rank) === "none" ? 1.2 : 4.1}
        />
      ))}
    </svg>
  );
}

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Table } from "../model.ts";

const PIECES = { small: 16, big: 56 };

/** Its multiples, less their whole part, spread evenly from 0 to 1 and look random. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Confetti over the whole game. Taps go through it, and `ending.css` leaves it out for less motion. */
export function Celebration({ isBig }: { isBig: boolean }): VNode {
  const size = isBig ? "big" : "small";
  const pieces = Array.from({ length: PIECES[size] }, (_, rank) => (
    <i key={rank} style={{ "--across": (rank + 0.5) / PIECES[size], "--up": (rank * GOLDEN) % 1 }} />
  ));
  return (
    <div key={size} class={`celebration ${size}`} aria-hidden="true">
      {pieces}
    </div>
  );
}

/** A result that is opened again, or come back to from its review, is not celebrated twice. */
export function useFreshness({ phase }: Table): boolean {
  const hasPlayed = useRef(false);
  hasPlayed.current ||= phase !== "over";
  return hasPlayed.current;
}

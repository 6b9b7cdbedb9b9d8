import type { VNode } from "preact";
import { MARKS, markAt, type Notes, type Spot } from "./notes.ts";
import { Peg } from "./pegs.tsx";
import { colourName, words } from "./words.ts";
import "./notes.css";

/** As in « Jaune, noté mal placé ». */
export function sayNoted(letter: string, notes: Notes, spot: Spot): string {
  const mark = markAt(notes, spot);
  return mark ? `${colourName(letter)}, ${words().marks[MARKS[mark]]}` : `${colourName(letter)}`;
}

interface NotedCodeProps {
  guess: string;
  rank: number;
  notes: Notes;
  /** The slot that the pencil is at, if it is in this row. */
  pointed: number | undefined;
  /** Makes each peg a button. The arrows reach them, so Tab does not stop on each. */
  onMark: ((spot: Spot) => void) | undefined;
}

/** A past row's pegs, under the player's notes. */
export function NotedCode({ guess, rank, notes, pointed, onMark }: NotedCodeProps): VNode {
  const pegs = [...guess].map((letter, slot) => {
    const spot = { rank, slot };
    const mark = markAt(notes, spot);
    const classes = [
      "noted",
      mark && MARKS[mark],
      notes.includes(letter) && "faded",
      slot === pointed && "pointed",
    ];
    return { spot, letter, name: sayNoted(letter, notes, spot), classes: classes.filter(Boolean).join(" ") };
  });
  if (!onMark) {
    return (
      <span class="code" role="img" aria-label={pegs.map(({ name }) => name).join(", ")}>
        {pegs.map(({ spot, letter, classes }) => (
          <span key={spot.slot} class={classes}>
            <Peg letter={letter} />
          </span>
        ))}
      </span>
    );
  }
  return (
    <span class="code">
      {pegs.map(({ spot, letter, name, classes }) => (
        <button
          key={spot.slot}
          type="button"
          class={classes}
          tabIndex={-1}
          aria-label={words().playedPeg(rank + 1, spot.slot + 1, name)}
          onClick={() => onMark(spot)}
        >
          <Peg letter={letter} />
        </button>
      ))}
    </span>
  );
}

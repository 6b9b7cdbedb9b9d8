/** What the player thinks of a peg that they played. A tap goes from each to the next, and then back to none. */
export const MARKS = { "+": "inPlace", "~": "misplaced", x: "absent" } as const;
export type Mark = keyof typeof MARKS;

/** A peg on the board. Both count from 0, and the row being filled comes after the past ones. */
export interface Spot {
  rank: number;
  slot: number;
}

/**
 * The player's notes, as a list of short words. They are stored end to end, as in `JR+2.0@3V`:
 * - `J`: that colour is crossed out;
 * - `+2.0`: the mark of row 2, slot 0;
 * - `@3V`: slot 3 holds V from one row to the next;
 * - `-3V` and `=3V`: in a puzzle's grid, V is crossed out of slot 3, or settles it (the last `=3` counts);
 * - `>1V` and `<1V`: a hint has shown that the code has at least, or at most, one V.
 */
export type Notes = string[];

export const readNotes = (text: string): Notes => text.match(/[+~x]\d+\.\d|[-@=<>]\d[A-Z]|[A-Z]/g) ?? [];
export const writeNotes = (notes: Notes): string => notes.join("");

export function toggled(notes: Notes, word: string): Notes {
  return notes.includes(word) ? notes.filter((other) => other !== word) : [...notes, word];
}

const MARK_SIGNS = Object.keys(MARKS) as Mark[];

export function markAt(notes: Notes, { rank, slot }: Spot): Mark | undefined {
  return MARK_SIGNS.find((sign) => notes.includes(`${sign}${rank}.${slot}`));
}

export function withNextMark(notes: Notes, spot: Spot): Notes {
  const old = markAt(notes, spot);
  const next = MARK_SIGNS[old ? MARK_SIGNS.indexOf(old) + 1 : 0];
  const others = notes.filter((word) => word !== `${old}${spot.rank}.${spot.slot}`);
  return next ? [...others, `${next}${spot.rank}.${spot.slot}`] : others;
}

/** In a row as text, a slot that has no peg. */
export const HOLE = " ";

export const holdWord = (slot: number, letter: string): string => `@${slot}${letter}`;

export const heldAt = (notes: Notes, slot: number): string | undefined =>
  notes.find((word) => word.startsWith(`@${slot}`))?.at(-1);

/** A peg that was changed or erased is no longer held. */
export function withHoldsOf(notes: Notes, row: string): Notes {
  return notes.filter((word) => !word.startsWith("@") || row[Number(word[1])] === word[2]);
}

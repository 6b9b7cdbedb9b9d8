import {
  type Fact,
  type Known,
  leastOf,
  mostOf,
  placesFor,
} from "../../../solver/mastermind/puzzle/known.ts";
import type { Deduction, Progress } from "../../../solver/mastermind/puzzle/moves.ts";
import { notAmong, possibleIn, type Reading } from "../../../solver/mastermind/puzzle/reading.ts";

// What the sentences of both languages are built from. Slots and rows count from 1 here.

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export type CellState = "possible" | "struck" | "settled";

/** How many pegs of a colour the code has. `most` is missing where only the slots limit it. */
export interface Count {
  least: number;
  most: number | undefined;
}

/** Nothing, unless a step has counted that colour, or it is crossed out everywhere. */
export function countOf(known: Known, colour: string): Count | undefined {
  const most = mostOf(known, colour);
  const hasMost = colour in known.most || most === 0;
  return hasMost || colour in known.least
    ? { least: leastOf(known, colour), most: hasMost ? most : undefined }
    : undefined;
}

/** As the grid has it, so that a sentence and the note beside it use the same words. */
export const notedCount = (known: Known, colour: string): Count =>
  countOf(known, colour) ?? { least: leastOf(known, colour), most: undefined };

export interface Group {
  colour: string;
  /** The facts' slots, or else their counts. */
  numbers: number[];
}

export function byColour(facts: Fact[]): Group[] {
  return [...new Set(facts.map(({ colour }) => colour))].map((colour) => ({
    colour,
    numbers: facts
      .filter((fact) => fact.colour === colour)
      .map((fact) => ("slot" in fact ? fact.slot + 1 : fact.count)),
  }));
}

/** The pegs that a row's count leaves out, with any others of their colours, so as to say « ses oranges ». */
export const leftOut = ({ pegs, sure, open }: Reading): Fact[] =>
  notAmong(pegs, sure).filter(({ colour }) => open.some((peg) => peg.colour === colour));

export const slotsOf = (pegs: Fact[]): number[] => pegs.flatMap((peg) => ("slot" in peg ? peg.slot + 1 : []));

/** The pegs of a row that another has too, its own, and those whose being ruled out makes its own needed. */
export function compared(first: Reading, second: Reading): { shared: Fact[]; own: Fact[]; out: Fact[] } {
  const own = notAmong(possibleIn(first), possibleIn(second));
  // When one colour makes up the difference, a limit on that colour proves nothing.
  const isIdle = ({ colour }: Fact): boolean =>
    first.aspect === "colour" && own.every((peg) => peg.colour === colour);
  return { shared: notAmong(possibleIn(first), own), own, out: first.out.filter((peg) => !isIdle(peg)) };
}

export const timesIn = ({ row }: Reading, colour: string): number => row.guess.split(colour).length - 1;

/** Why some pegs of a row cannot have a right colour: the code has none, or few, or few slots for them. */
export function limitsOn(
  out: Fact[],
  known: Known,
): { absent: string[]; limited: { colour: string; most: number; isBySlots: boolean }[] } {
  const limits = byColour(out).map(({ colour }) => {
    const most = mostOf(known, colour);
    return { colour, most, isBySlots: most !== known.most[colour] };
  });
  return {
    absent: limits.filter(({ most }) => most === 0).map(({ colour }) => colour),
    limited: limits.filter(({ most }) => most > 0),
  };
}

export interface Outcome {
  placed: Group[];
  struck: Group[];
  /** Each has only the bound that the step proves. */
  counted: (Count & { colour: string })[];
  absent: string[];
  /** The code has no more of these than was known: no second red, say. */
  noOther: { colour: string; rank: number }[];
  /** Slots in which only one colour is now left, though the step did not place it. */
  left: Group[];
}

export function outcomeOf({ before, facts, after }: Progress): Outcome {
  const counts = facts.filter((fact) => "count" in fact);
  const closed = counts.filter(
    ({ kind, colour, count }) => kind === "atMost" && count === leastOf(before, colour),
  );
  const placed = facts.filter((fact) => fact.kind === "is");
  const settled = after.slots.flatMap((colour, slot): Fact[] =>
    colour.length === 1 && before.slots[slot] !== colour ? [{ kind: "is", colour, slot }] : [],
  );
  return {
    placed: byColour(placed),
    struck: byColour(facts.filter(({ kind }) => kind === "isNot")),
    counted: counts
      .filter((fact) => !closed.includes(fact))
      .map(({ kind, colour, count }) =>
        kind === "atLeast" ? { colour, least: count, most: undefined } : { colour, least: 0, most: count },
      ),
    absent: closed.filter(({ count }) => count === 0).map(({ colour }) => colour),
    noOther: closed
      .filter(({ count }) => count > 0)
      .map(({ colour, count }) => ({ colour, rank: count + 1 })),
    left: byColour(notAmong(settled, placed)),
  };
}

export const slotsFor = (known: Known, colour: string): number[] =>
  placesFor(known, colour).map((slot) => slot + 1);

/** A deduction's premises. `first` and `second` are its rows, for the techniques that have them. */
export interface Premises {
  first: Reading;
  second: Reading;
  colour: string;
  known: Known;
}

export interface Sentences {
  reasons: Record<Deduction["kind"], (premises: Premises) => string>;
  /** The end of a sentence that begins with "So". */
  outcome(outcome: Outcome): string;
  /** Empty, or a sentence with a space before it. */
  onlyLeft(left: Group[]): string;
  supposed(fact: Fact): string;
  broken(reading: Reading, known: Known): string;
}

import {
  type Fact,
  type Known,
  leastOf,
  mostOf,
  placesFor,
} from "../../../solver/mastermind/puzzle/known.ts";
import type { Deduction, Progress } from "../../../solver/mastermind/puzzle/moves.ts";
import type { Reading } from "../../../solver/mastermind/puzzle/reading.ts";

// What the sentences of both languages are built from. Slots and rows count from 1 here.

export type CellState = "possible" | "struck" | "settled";

/** How many pegs of a colour the code has. `most` is missing where only the slots limit it. */
export interface Count {
  least: number;
  most: number | undefined;
}

/** Nothing, unless a step has counted that colour. */
export function countOf(known: Known, colour: string): Count | undefined {
  if (!(colour in known.least || colour in known.most)) return undefined;
  return { least: leastOf(known, colour), most: colour in known.most ? mostOf(known, colour) : undefined };
}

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
  absent: string[];
  counted: (Count & { colour: string })[];
  /** Slots in which only one colour is now left, though the step did not place it. */
  left: { slot: number; colour: string }[];
}

export function outcomeOf({ before, facts, after }: Progress): Outcome {
  const counts = byColour(facts.filter((fact) => "count" in fact)).map(({ colour }) => ({
    colour,
    least: leastOf(after, colour),
    most: countOf(after, colour)?.most,
  }));
  const isPlaced = (slot: number): boolean => facts.some((fact) => fact.kind === "is" && fact.slot === slot);
  return {
    placed: byColour(facts.filter(({ kind }) => kind === "is")),
    struck: byColour(facts.filter(({ kind }) => kind === "isNot")),
    absent: counts.filter(({ most }) => most === 0).map(({ colour }) => colour),
    counted: counts.filter(({ most }) => most !== 0),
    left: after.slots.flatMap((colour, slot) =>
      colour.length === 1 && before.slots[slot] !== colour && !isPlaced(slot)
        ? { slot: slot + 1, colour }
        : [],
    ),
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
  supposed(fact: Fact): string;
  broken(reading: Reading, known: Known): string;
}

import { paletteOf } from "../../../../worker/core/games/mastermind/colours.ts";
import type { CodeRules } from "../../../../worker/core/games/mastermind/rules.ts";

/** What is known of a code. A colour is given by its letter, and slots count from 0. */
export interface Known {
  palette: string[];
  /** For each slot, the colours that it may still hold. */
  slots: string[];
  /** How many pegs of a colour the code has, where a step has said so. */
  least: Record<string, number>;
  most: Record<string, number>;
}

export type SlotFact = { kind: "is" | "isNot"; colour: string; slot: number };
export type CountFact = { kind: "atLeast" | "atMost"; colour: string; count: number };
export type Fact = SlotFact | CountFact;

export function nothingKnown(rules: CodeRules): Known {
  const palette = paletteOf(rules);
  return { palette: [...palette], slots: Array(rules.pegs).fill(palette), least: {}, most: {} };
}

const slotsWhere = ({ slots }: Known, test: (colours: string) => boolean): number[] =>
  slots.map((_, slot) => slot).filter((slot) => test(slots[slot] ?? ""));

export const placesFor = (known: Known, colour: string): number[] =>
  slotsWhere(known, (colours) => colours.includes(colour));
export const placesOf = (known: Known, colour: string): number[] =>
  slotsWhere(known, (colours) => colours === colour);

// The search spends most of its time in these two, so they count without making a list.
export function leastOf({ slots, least }: Known, colour: string): number {
  return Math.max(
    least[colour] ?? 0,
    slots.reduce((sum, colours) => sum + Number(colours === colour), 0),
  );
}

export function mostOf({ slots, most }: Known, colour: string): number {
  return Math.min(
    most[colour] ?? slots.length,
    slots.reduce((sum, colours) => sum + Number(colours.includes(colour)), 0),
  );
}

/** How many of the code's pegs have a known colour, placed or not. */
export const pegsKnown = (known: Known): number =>
  known.palette.reduce((sum, colour) => sum + leastOf(known, colour), 0);

export function holds(known: Known, fact: Fact): boolean {
  switch (fact.kind) {
    case "is":
      return known.slots[fact.slot] === fact.colour;
    case "isNot":
      return !known.slots[fact.slot]?.includes(fact.colour);
    case "atLeast":
      return leastOf(known, fact.colour) >= fact.count;
    case "atMost":
      return mostOf(known, fact.colour) <= fact.count;
  }
}

export function opposite(fact: Fact): Fact {
  const { kind, colour } = fact;
  if ("slot" in fact) return { kind: kind === "is" ? "isNot" : "is", colour, slot: fact.slot };
  return kind === "atLeast"
    ? { kind: "atMost", colour, count: fact.count - 1 }
    : { kind: "atLeast", colour, count: fact.count + 1 };
}

export const isOpen = (known: Known, fact: Fact): boolean =>
  !holds(known, fact) && !holds(known, opposite(fact));

function withFact(known: Known, fact: Fact): Known {
  if (holds(known, fact)) return known;
  const { colour } = fact;
  const without = (colours: string): string => colours.replace(colour, "");
  if ("slot" in fact) {
    const narrow = (colours: string): string =>
      fact.kind === "isNot" ? without(colours) : colours.includes(colour) ? colour : "";
    return { ...known, slots: known.slots.map((old, slot) => (slot === fact.slot ? narrow(old) : old)) };
  }
  if (fact.kind === "atLeast") return { ...known, least: { ...known.least, [colour]: fact.count } };
  const slots = fact.count === 0 ? known.slots.map(without) : known.slots;
  return { ...known, slots, most: { ...known.most, [colour]: fact.count } };
}

export const withFacts = (known: Known, facts: Fact[]): Known => facts.reduce(withFact, known);

export const isSolved = ({ slots }: Known): boolean => slots.every((colours) => colours.length === 1);

/** Under a false supposition, what is known may contradict itself before it contradicts a row. */
export function isCoherent(known: Known): boolean {
  return (
    !known.slots.includes("") &&
    pegsKnown(known) <= known.slots.length &&
    known.palette.every((colour) => leastOf(known, colour) <= mostOf(known, colour))
  );
}

/** The codes that begin with `start`, and fit what is known. */
export function codesFitting(known: Known, start = ""): string[] {
  const colours = known.slots[start.length];
  if (colours !== undefined) return [...colours].flatMap((colour) => codesFitting(known, start + colour));
  const fits = known.palette.every((colour) => {
    const count = start.split(colour).length - 1;
    return count >= (known.least[colour] ?? 0) && count <= (known.most[colour] ?? count);
  });
  return fits ? [start] : [];
}

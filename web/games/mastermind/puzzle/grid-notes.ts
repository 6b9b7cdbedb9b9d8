import type { CodeRules } from "../../../../worker/core/games/mastermind/rules.ts";
import { type Fact, type Known, nothingKnown, withFacts } from "../../../solver/mastermind/puzzle/known.ts";
import { HOLE, type Notes } from "../notes.ts";

// The player's own grid, as words among their notes.

const SIGNS = { is: "=", isNot: "-", atLeast: ">", atMost: "<" } as const;

const wordFor = (fact: Fact): string =>
  `${SIGNS[fact.kind]}${"slot" in fact ? fact.slot : fact.count}${fact.colour}`;

const crossesFor = (colour: string, { pegs }: CodeRules): Notes =>
  Array.from({ length: pegs }, (_, slot) => wordFor({ kind: "isNot", colour, slot }));

const without = (notes: Notes, words: Notes): Notes => notes.filter((word) => !words.includes(word));

/** The words that settle a slot, from the first to the one that counts. */
const settlingsOf = (notes: Notes, slot: number): Notes =>
  notes.filter((word) => word.startsWith(`=${slot}`));

/** A settled slot hides its crosses, which come back if it is opened again. */
export function gridOf(notes: Notes, rules: CodeRules): Known {
  const blank = nothingKnown(rules);
  const isCrossed = (colour: string, slot: number): boolean =>
    notes.includes(colour) || notes.includes(wordFor({ kind: "isNot", colour, slot }));
  const slots = blank.slots.map(
    (_, slot) =>
      settlingsOf(notes, slot).at(-1)?.at(-1) ??
      blank.palette.filter((colour) => !isCrossed(colour, slot)).join(""),
  );
  const counts = notes.flatMap(([sign, count, colour = ""]): Fact[] =>
    sign === ">" || sign === "<"
      ? [{ kind: sign === ">" ? "atLeast" : "atMost", colour, count: Number(count) }]
      : [],
  );
  return withFacts({ ...blank, slots }, counts);
}

/** The row that the grid gives, with a space for each slot that it has not settled. */
export const settledIn = (notes: Notes, rules: CodeRules): string =>
  gridOf(notes, rules)
    .slots.map((colours) => (colours.length === 1 ? colours : HOLE))
    .join("");

/** A colour that the pencil crossed out everywhere becomes one cross in each slot, so that one can go. */
const slotBySlot = (notes: Notes, rules: CodeRules, isMeant: (colour: string) => boolean): Notes =>
  notes.flatMap((word) => (word.length === 1 && isMeant(word) ? crossesFor(word, rules) : word));

/**
 * A tap crosses a colour out, a second settles it, and a third opens it again.
 * In a settled slot, a tap on another colour settles that one instead. The first is kept underneath,
 * so that a tap on either of them puts the slot back as it was.
 */
export function afterTap(notes: Notes, rules: CodeRules, slot: number, colour: string): Notes {
  const [cross, settle] = [wordFor({ kind: "isNot", colour, slot }), wordFor({ kind: "is", colour, slot })];
  const settlings = settlingsOf(notes, slot);
  if (!settlings.includes(settle)) {
    const isPossible = (gridOf(notes, rules).slots[slot] as string).includes(colour);
    return [...notes, isPossible ? cross : settle];
  }
  if (settlings.length === 1) {
    const crosses = slotBySlot(notes, rules, (one) => one === colour);
    return without(crosses, [settle, cross]);
  }
  const onTop = settlings.slice(settlings.indexOf(settle) + 1);
  return without(notes, onTop.length > 0 ? onTop : [settle]);
}

export function withSlotCleared(notes: Notes, rules: CodeRules, slot: number): Notes {
  return slotBySlot(notes, rules, () => true).filter(
    (word) => !word.startsWith(`=${slot}`) && !word.startsWith(`-${slot}`),
  );
}

/** The marks on the given rows and the held pegs are no part of the grid. */
export const withGridCleared = (notes: Notes): Notes => notes.filter((word) => /[+~x@]/.test(word));

export function withNoted(notes: Notes, rules: CodeRules, facts: Fact[]): Notes {
  const words = facts.flatMap((fact) =>
    fact.kind === "atMost" && fact.count === 0 ? crossesFor(fact.colour, rules) : wordFor(fact),
  );
  return [...new Set([...notes, ...words])];
}

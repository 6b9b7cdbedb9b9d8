import type { CodeRules } from "../../../../worker/core/games/mastermind/rules.ts";
import { type Fact, type Known, nothingKnown, withFacts } from "../../../solver/mastermind/puzzle/known.ts";
import type { Notes } from "../notes.ts";

// The player's own grid, as words among their notes.

const SIGNS = { is: "=", isNot: "-", atLeast: ">", atMost: "<" } as const;

const wordFor = (fact: Fact): string =>
  `${SIGNS[fact.kind]}${"slot" in fact ? fact.slot : fact.count}${fact.colour}`;

const crossesFor = (colour: string, { pegs }: CodeRules): Notes =>
  Array.from({ length: pegs }, (_, slot) => wordFor({ kind: "isNot", colour, slot }));

/** A settled slot hides its crosses, which come back if it is opened again. */
export function gridOf(notes: Notes, rules: CodeRules): Known {
  const blank = nothingKnown(rules);
  const isNoted = (fact: Fact): boolean => notes.includes(wordFor(fact));
  const slots = blank.slots.map(
    (_, slot) =>
      blank.palette.find((colour) => isNoted({ kind: "is", colour, slot })) ??
      blank.palette
        .filter((colour) => !notes.includes(colour) && !isNoted({ kind: "isNot", colour, slot }))
        .join(""),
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
    .slots.map((colours) => (colours.length === 1 ? colours : " "))
    .join("");

/** A colour that the pencil crossed out everywhere becomes one cross in each slot, so that one can go. */
const slotBySlot = (notes: Notes, rules: CodeRules, isMeant: (colour: string) => boolean): Notes =>
  notes.flatMap((word) => (word.length === 1 && isMeant(word) ? crossesFor(word, rules) : word));

/** A tap crosses a colour out, a second settles it, and a third opens it again. */
export function afterTap(notes: Notes, rules: CodeRules, slot: number, colour: string): Notes {
  const [cross, settle] = [wordFor({ kind: "isNot", colour, slot }), wordFor({ kind: "is", colour, slot })];
  if (notes.includes(settle)) {
    return slotBySlot(notes, rules, (one) => one === colour).filter(
      (word) => word !== settle && word !== cross,
    );
  }
  if (gridOf(notes, rules).slots[slot]?.includes(colour)) return [...notes, cross];
  return [...notes.filter((word) => !word.startsWith(`=${slot}`)), settle];
}

export function withSlotCleared(notes: Notes, rules: CodeRules, slot: number): Notes {
  return slotBySlot(notes, rules, () => true).filter(
    (word) => !word.startsWith(`=${slot}`) && !word.startsWith(`-${slot}`),
  );
}

export function withNoted(notes: Notes, rules: CodeRules, facts: Fact[]): Notes {
  const words = facts.flatMap((fact) =>
    fact.kind === "atMost" && fact.count === 0 ? crossesFor(fact.colour, rules) : wordFor(fact),
  );
  return [...new Set([...notes, ...words])];
}

import type { GameRefusal } from "./games/registry.ts";

/** The reasons that are no game's own. Each language words these in `messages/`. */
export type CommonRefusal =
  | { reason: "tooLong"; most: number }
  | { reason: "unknownGame"; typed: string; allowed: string[] }
  | { reason: "unknownPreset"; typed: string; allowed: string[] }
  | { reason: "unknownRule"; typed: string; allowed: string[] }
  | { reason: "outOfRange"; typed: string; least: number; most: number }
  | { reason: "notChoice"; typed: string; allowed: string[] }
  | { reason: "quotedValue"; typed: string }
  | { reason: "givenTwice" }
  | { reason: "notDate"; typed: string }
  | { reason: "futureDate"; typed: string }
  | { reason: "brokenChallenge" }
  | { reason: "levelOfDaily" }
  | { reason: "noPuzzle"; allowed: string[] }
  | { reason: "demonHasNoSecret" }
  | { reason: "notColourSign"; typed: string }
  | { reason: "colourTwice"; typed: string }
  | { reason: "colourCount"; least: number; most: number; found: number }
  | { reason: "notClassCode"; typed: string }
  | { reason: "emptyClassCode" }
  | { reason: "classCodeCharacter"; typed: string }
  | { reason: "classCodeLength"; needed: number; found: number }
  | { reason: "wrongClassCode"; typed: string };

/** Why any input was refused: a guess, a rule, a date, a class code or an address. */
export type Refusal = { field?: string } & (CommonRefusal | GameRefusal);

const LONGEST_EXCERPT = 30;

/** A short form of any input, to quote back. It never walks into a value, which may nest very deeply. */
export function excerpt(input: unknown): string {
  if (Array.isArray(input)) return "[…]";
  if (typeof input === "object" && input !== null) return "{…}";
  // Cut first, as the text may be huge. A character takes two UTF-16 units at most.
  const characters = [...String(input).slice(0, 2 * (LONGEST_EXCERPT + 1))];
  return characters.slice(0, LONGEST_EXCERPT).join("") + (characters.length > LONGEST_EXCERPT ? "…" : "");
}

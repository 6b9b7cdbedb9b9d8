import { isOneOf } from "../../json.ts";
import { type Result, refuse } from "../../result.ts";
import { type DemonRules, type Game, type RuleField, TRIES_FIELD } from "../game.ts";
import { en, fr, type NumberRefusal } from "./messages.ts";
import { readWholeNumber } from "./read-number.ts";

export const CLUES = ["trop petit", "trop grand", "bravo"] as const;
export const TRENDS = ["plus chaud", "plus froid", "pareil"] as const;
export type Clue = (typeof CLUES)[number];
export type Trend = (typeof TRENDS)[number];

export type NumberRules = { min: number; max: number; tries: number | null; hotCold: boolean };
export type NumberRow = { guess: number; clue: Clue; outOfBounds: boolean; trend?: Trend };

/** Exclusive: the secret is above `low` and below `high`. */
export type Bounds = { low: number; high: number };

export interface NumberTypes {
  rules: NumberRules;
  preset: "facile" | "normal" | "difficile" | "impossible" | "classique";
  guess: number;
  row: NumberRow;
  refusal: NumberRefusal;
  board: { bounds: Bounds; prompt: string | null };
}

export function clueFor(guess: number, secret: number): Clue {
  if (guess === secret) return "bravo";
  return guess > secret ? "trop grand" : "trop petit";
}

export function trendFor(previous: number, guess: number, secret: number): Trend {
  const gain = Math.abs(previous - secret) - Math.abs(guess - secret);
  if (gain === 0) return "pareil";
  return gain > 0 ? "plus chaud" : "plus froid";
}

export function firstBounds({ min, max }: NumberRules): Bounds {
  return { low: min - 1, high: max + 1 };
}

export function narrow(bounds: Bounds, { guess, clue }: NumberRow): Bounds {
  if (clue === "trop petit") return { ...bounds, low: Math.max(bounds.low, guess) };
  if (clue === "trop grand") return { ...bounds, high: Math.min(bounds.high, guess) };
  return bounds;
}

export function formatBounds({ low, high }: Bounds): string {
  return `${low} < ? < ${high}`;
}

/** The prompt of the course's assignment sheet, to the character. */
export function formatPrompt(tryNumber: number, tries: number | null, bounds: Bounds): string {
  return `(${tries === null ? tryNumber : `${tryNumber}/${tries}`}) ${formatBounds(bounds)} :`;
}

function score(guesses: number[], secret: number, rules: NumberRules): NumberRow[] {
  let bounds = firstBounds(rules);
  return guesses.map((guess, turn) => {
    const outOfBounds = guess <= bounds.low || guess >= bounds.high;
    const row: NumberRow = { guess, clue: clueFor(guess, secret), outOfBounds };
    const previous = guesses[turn - 1];
    if (rules.hotCold && previous !== undefined && guess !== secret) {
      row.trend = trendFor(previous, guess, secret);
    }
    bounds = narrow(bounds, row);
    return row;
  });
}

/** A secret is read like a guess, except that a guess may lie outside the range. */
function readSecret(input: unknown, { min, max }: NumberRules): Result<number> {
  const read = readWholeNumber(input);
  if (!read.ok || (min <= read.value && read.value <= max)) return read;
  return refuse({ reason: "outOfRange", typed: String(read.value), least: min, most: max });
}

const demon: DemonRules<NumberTypes> = {
  presets: ["classique"],
  // Most presets have too few tries for anyone to beat it.
  defaults: { tries: null },
  findConflict: ({ hotCold }) => (hotCold ? { reason: "demonAndTrends", field: "hotCold" } : undefined),
  // With n tries, halving finds any of 2ⁿ − 1 numbers, so n is the count's number of binary digits.
  fewestTries: ({ min, max }) => (max - min + 1).toString(2).length,
  split(history, guess, rules) {
    const { low, high } = history.reduce(narrow, firstBounds(rules));
    const below = { low, high: Math.min(high, guess) };
    const above = { low: Math.max(low, guess), high };
    return [below, above]
      .map((side) => ({ count: side.high - side.low - 1, secretAt: (rank: number) => side.low + 1 + rank }))
      .filter(({ count }) => count > 0);
  },
};

function preset(max: number, tries: number | null): NumberRules {
  return { min: 1, max, tries, hotCold: false };
}

const END_FIELD: RuleField = { kind: "integer", least: -1_000_000_000, most: 1_000_000_000 };

export const numberGame: Game<NumberTypes> = {
  messages: { fr, en },
  defaultPreset: "classique",
  presets: {
    facile: preset(19, 10),
    normal: preset(49, 5),
    difficile: preset(99, 5),
    impossible: preset(999, 1),
    classique: preset(100, null),
  },
  ladder: ["facile", "normal", "difficile"],
  classLetters: { facile: "F", normal: "N", difficile: "D", impossible: "X", classique: "C" },
  demon,
  fields: { min: END_FIELD, max: END_FIELD, tries: TRIES_FIELD, hotCold: { kind: "boolean" } },
  findConflict: ({ min, max }) => (min < max ? undefined : { reason: "emptyRange", field: "max", min }),
  readGuess: readWholeNumber,
  readSecret,
  countSecrets: ({ min, max }) => max - min + 1,
  secretAt: (index, { min }) => min + index,
  indexOfSecret: (secret, { min }) => secret - min,
  score,
  hasClue: ({ clue, trend }) => isOneOf(CLUES, clue) && (trend === undefined || isOneOf(TRENDS, trend)),
  // Being out of bounds follows from earlier rows, so it is no part of a row's own clue.
  isSameClue: (one, other) => one.clue === other.clue && one.trend === other.trend,
  // A number played twice is out of bounds, and the course wants that to cost a try.
  asksBeforeRepeat: false,
  board(history, rules, isOver) {
    const bounds = history.reduce(narrow, firstBounds(rules));
    return { bounds, prompt: isOver ? null : formatPrompt(history.length + 1, rules.tries, bounds) };
  },
};

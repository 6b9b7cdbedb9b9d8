import type { GuessRefusal, Refusal } from "../refusal.ts";
import type { Result } from "../result.ts";

/** A game with no limit on tries is lost after this many guesses, so that its token stays small. */
export const MOST_TRIES = 1000;

/** The values that one rule may take. */
export type RuleField = { kind: "integer"; least: number; most: number; orNull?: true } | { kind: "boolean" };

export const TRIES_FIELD: RuleField = { kind: "integer", least: 1, most: MOST_TRIES, orNull: true };

/** The types that one game brings. A secret is a guess: the one that wins. */
export interface GameTypes {
  rules: { tries: number | null };
  guess: number | string;
  entry: { guess: number | string };
  board: object;
}

/** All that the rest of the program needs to know about a game. */
export interface Game<Types extends GameTypes> {
  defaultPreset: string;
  presets: Record<string, Types["rules"]>;
  fields: Record<keyof Types["rules"], RuleField>;
  /** Refuses rules that are each within their limits but do not fit together. */
  findConflict(rules: Types["rules"]): Refusal | undefined;
  readGuess(input: unknown, rules: Types["rules"]): Result<Types["guess"], GuessRefusal>;
  /** Secrets are numbered from 0, so that drawing and hiding one is the same for every game. */
  countSecrets(rules: Types["rules"]): number;
  secretAt(index: number, rules: Types["rules"]): Types["guess"];
  indexOfSecret(secret: Types["guess"], rules: Types["rules"]): number;
  score(guesses: Types["guess"][], secret: Types["guess"], rules: Types["rules"]): Types["entry"][];
  /** Whether an entry that comes back from the network or from storage has a usable clue. */
  hasClue(entry: Record<string, unknown>): boolean;
  /** The game's own part of the view, from what the player already knows. */
  board(history: Types["entry"][], rules: Types["rules"], isOver: boolean): Types["board"];
}

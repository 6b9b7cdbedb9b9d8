import type { GameName, Guess, Row } from "../../worker/core/games/registry.ts";
import type { Budget } from "./budget.ts";

export interface Suggestion<G extends GameName = GameName> {
  guess: Guess<G>;
  /** Proved: no guess gives a lower average number of guesses from here, the limit on tries aside. */
  optimal: boolean;
}

export interface Hint<G extends GameName = GameName> extends Suggestion<G> {
  /** How many secrets the best play wins in time after this guess. Known only when tries are short. */
  wins: number | undefined;
}

/** The secrets that would give a guess one same clue. */
export interface Part<G extends GameName = GameName> {
  row: Row<G>;
  count: number;
  wins: boolean;
}

/** With two tries, each different clue wins one secret. With one, only the guess itself can win. */
export function winsInTwoAtMost(parts: Part[], triesLeft: number): number {
  return triesLeft === 2 ? parts.length : parts.filter((part) => part.wins).length;
}

/** The guess cannot win, and every secret would give it the same clue. */
export function teachesNothing(parts: Part[]): boolean {
  return parts.length === 1 && !parts[0]?.wins;
}

export interface Rating<G extends GameName = GameName> {
  coach: Suggestion<G>;
  /** How many more guesses the rated one needs than the coach's, on average. */
  cost: number;
  isEstimate: boolean;
  /**
   * The budget did not reach this row: `coach` is a good guess found at a glance, and may not be the hint.
   */
  isRough: boolean;
  /**
   * With few tries left: how many secrets the player's guess and the coach's would win. Never an estimate.
   */
  wins?: { player: number; coach: number };
}

/**
 * The secrets that fit every clue so far. Each game has its own way to hold them, and none sees the real one.
 */
export interface Possibilities<G extends GameName = GameName> {
  count: number;
  /** They are in order, from rank 0. */
  secretAt(rank: number): Guess<G>;
  after(row: Row<G>): Possibilities<G>;
  split(guess: Guess<G>): Part<G>[];
  hint(triesLeft: number, budget: Budget): Hint<G>;
  /** Says what it can within the budget, even an empty one, and never faults the guess that `hint` gives. */
  rate(guess: Guess<G>, triesLeft: number, budget: Budget): Rating<G>;
  /** A guess that beats the Démon within these tries, however it breaks its ties, if there is one. */
  sureGuess(triesLeft: number): Guess<G> | undefined;
  /**
   * The ranks of as few of these next rows as leave no secret at all, or none if some secret fits them all.
   */
  smallestConflict(rows: Row<G>[]): number[];
}

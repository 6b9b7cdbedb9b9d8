// What can be said of a guess with no search: for the rows of a review that its budget does not reach.
import { type Part, teachesNothing, winsInTwoAtMost } from "../possibilities.ts";
import { bestOfSample } from "./entropy.ts";
import type { Situation } from "./situation.ts";

/**
 * A long game comes back to one situation hundreds of times. Each has a guess for one try left, two, and
 * more.
 */
const roughGuesses = new WeakMap<Situation, number[]>();

/** A good guess, found in about a millisecond. */
export function roughGuess(situation: Situation, triesLeft: number): number {
  const known = roughGuesses.get(situation) ?? [];
  roughGuesses.set(situation, known);
  const tries = Math.min(triesLeft, 3);
  known[tries] ??= bestOfSample(situation, tries);
  return known[tries];
}

/**
 * How far an estimated cost may be wrong. Sizes say little of small sets: among 30 secrets, a guess that is
 * proved to be the best can look 0.4 worse than another.
 */
function marginOfError(secrets: number): number {
  return 0.1 + 3 / Math.sqrt(secrets);
}

/** The constant makes this 5625 for the 1296 codes of 4 pegs and 6 colours, which is their true total. */
function estimatedTotal(size: number): number {
  return Math.max(2 * size - 1, size * (1 + Math.log(size) / 2.146));
}

/** Sums in order of size, so that guesses that split alike are rated alike to the last digit. */
function estimatedTotalAfter(parts: Part[]): number {
  const sizes = parts.flatMap(({ count, wins }) => (wins ? [] : count));
  return sizes.sort((one, other) => one - other).reduce((total, size) => total + estimatedTotal(size), 0);
}

/** From the sizes of the parts alone. No guess can cost more than one that teaches nothing: one whole try. */
export function estimatedCost(situation: Situation, guess: number, rival: number): number {
  const parts = situation.split(guess);
  if (teachesNothing(parts)) return 1;
  const excess = estimatedTotalAfter(parts) - estimatedTotalAfter(situation.split(rival));
  return Math.min(1, Math.max(0, excess / situation.secrets.length));
}

/** Whether the rough guess beats this one by more than an estimate can be wrong. The hint never is. */
export function isPlainlyWorse(situation: Situation, guess: number, triesLeft: number): boolean {
  const rough = roughGuess(situation, triesLeft);
  const parts = situation.split(guess);
  if (triesLeft <= 2) {
    return winsInTwoAtMost(parts, triesLeft) < winsInTwoAtMost(situation.split(rough), triesLeft);
  }
  return (
    teachesNothing(parts) || estimatedCost(situation, guess, rough) > marginOfError(situation.secrets.length)
  );
}

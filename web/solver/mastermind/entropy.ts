import type { Budget } from "../budget.ts";
import { CLUES, type CodeSpace, keep, SCORING_STEPS } from "./code-space.ts";
import type { Situation } from "./situation.ts";

/** The share of what is left of a budget that ranking may take. */
const BUDGET_SHARE = 0.5;
const STEPS_PER_GUESS = 80;

/** When not every pair can be scored, this many secrets are enough to tell good guesses from poor ones. */
const SAMPLED_SECRETS = 3000;

/**
 * At a glance, this many possible secrets and as many other codes are tried, against twice as many secrets.
 */
const GLANCED_GUESSES = 256;

/** Sums of logarithms that differ by less than this are equal but for rounding. */
const TOLERANCE = 1e-7;

/** Spread by the golden ratio, since a regular stride could meet only codes that end in one colour. */
function sample(codes: Int32Array, most: number): Int32Array {
  if (codes.length <= most) return codes;
  return Int32Array.from(
    { length: most },
    (_, rank) => codes[Math.floor(((rank * 0.6180339887498949) % 1) * codes.length)] as number,
  );
}

/** `disorder` is the sum of n log n over the parts' sizes: the lower it is, the higher the entropy. */
function measurer(
  space: CodeSpace,
  secrets: Int32Array,
): (guess: number) => { parts: number; disorder: number } {
  const packed = space.pack(secrets);
  const weights = new Float64Array(secrets.length + 1);
  for (let size = 2; size <= secrets.length; size++) weights[size] = size * Math.log(size);
  const counts = new Int32Array(CLUES);
  return (guess) => {
    space.countClues(guess, packed, counts);
    let parts = 0;
    let disorder = 0;
    for (let clue = 0; clue < counts.length; clue++) {
      const count = counts[clue] as number;
      counts[clue] = 0;
      parts += Math.min(count, 1);
      disorder += weights[count] as number;
    }
    return { parts, disorder };
  };
}

export interface Shortlist {
  /** The guess of highest entropy among those that suit the tries left. A possible secret wins a tie. */
  best: number;
  /** With one or two tries left, the guesses with the best chance to win. Otherwise empty. */
  likeliest: number[];
}

/** Takes the guesses in order, so the earlier one wins a tie. It stops early when `mayGoOn` says no. */
function compare(
  space: CodeSpace,
  secrets: Int32Array,
  guessLists: Int32Array[],
  triesLeft: number,
  mayGoOn: () => boolean,
): Shortlist {
  const measure = measurer(space, secrets);
  let result: Shortlist = { best: secrets[0] as number, likeliest: [] };
  let mostParts = 0;
  let leastDisorder = Infinity;
  for (const guesses of guessLists) {
    for (let index = 0; index < guesses.length && mayGoOn(); index++) {
      const guess = guesses[index] as number;
      const { parts, disorder } = measure(guess);
      // With two tries left, one secret is won for each different clue.
      if (triesLeft === 2 && parts < mostParts) continue;
      if (triesLeft === 2 && parts > mostParts) {
        [result, mostParts, leastDisorder] = [{ best: guess, likeliest: [] }, parts, Infinity];
      }
      if (triesLeft <= 2) result.likeliest.push(guess);
      if (disorder < leastDisorder - TOLERANCE) [result.best, leastDisorder] = [guess, disorder];
    }
  }
  return result;
}

/** Looks one guess ahead. In the largest games it scores a fixed sample rather than every pair. */
export function shortlist(situation: Situation, triesLeft: number, budget: Budget): Shortlist {
  const { space, symmetry } = situation;
  budget.spend(space.size * (10 + symmetry.steps));
  if (budget.isSpent) return { best: situation.secrets[0] as number, likeliest: [] };
  const isFirst = (guess: number): boolean => symmetry.isFirstOfItsKind(guess);
  const possible = keep(situation.secrets, isFirst);
  const others = triesLeft > 1 ? keep(situation.usefulGuesses(), isFirst) : new Int32Array();

  const steps = budget.left * BUDGET_SHARE;
  const affordableSecrets = Math.floor(steps / SCORING_STEPS / (possible.length + others.length));
  const secrets = sample(situation.secrets, Math.max(SAMPLED_SECRETS, affordableSecrets));
  const stepsEach = secrets.length * SCORING_STEPS + STEPS_PER_GUESS;
  const affordable = Math.max(2, Math.floor(steps / stepsEach));
  const first = sample(possible, Math.max(affordable >> 1, affordable - others.length));
  const second = sample(others, affordable - first.length);

  return compare(space, secrets, [first, second], triesLeft, () => {
    budget.spend(stepsEach);
    return !budget.isSpent;
  });
}

/** The same ranking on a sample so small that it needs no budget. */
export function bestOfSample({ space, secrets }: Situation, triesLeft: number): number {
  const lists = (triesLeft > 1 ? [secrets, space.all] : [secrets]).map((codes) =>
    sample(codes, GLANCED_GUESSES),
  );
  return compare(space, sample(secrets, 2 * GLANCED_GUESSES), lists, triesLeft, () => true).best;
}

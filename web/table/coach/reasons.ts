import type { Advice } from "../../solver/hint.ts";
import type { CoachWords } from "./words.ts";

function mainReason(
  { remaining: { count }, parts, triesLeft, wins, optimal }: Advice,
  words: CoachWords,
): string {
  if (count === 1) return words.onlyOne;
  if (triesLeft === 1) return words.lastTry(count);
  if (wins !== undefined && (wins < count || !optimal)) return words.fewTries(triesLeft, wins, count);
  return words.leavesAtMost(Math.max(...parts.map((part) => part.count)), count);
}

/** Why the coach plays this guess, in a few short sentences. */
export function reasonsFor(advice: Advice, words: CoachWords): string[] {
  const { guess, remaining, parts, triesLeft, wins, optimal } = advice;
  const { first, last, count } = remaining;
  const isChoice = count > 1 && triesLeft > 1;
  const isMiddle = guess === Math.floor((Number(first) + Number(last)) / 2);
  return [
    isChoice && isMiddle && words.middle(guess, first, last),
    mainReason(advice, words),
    isChoice && !parts.some((part) => part.wins) && words.cannotWin,
    isChoice && (optimal ? words.proved : wins === undefined && words.unproved),
  ].filter((sentence) => sentence !== false);
}

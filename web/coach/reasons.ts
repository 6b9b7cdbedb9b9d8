import type { GameName } from "../../worker/core/games/registry.ts";
import type { Advice } from "../solver/hint.ts";
import type { CoachWords } from "../text/coach.ts";

function mainReason({ remaining, parts, triesLeft }: Advice, words: CoachWords): string {
  const { count } = remaining;
  if (count === 1) return words.onlyOne;
  if (triesLeft === 1) return words.lastTry(count);
  if (triesLeft === 2 && parts.length < count) return words.twoTries(parts.length, count);
  return words.leavesAtMost(Math.max(...parts.map((part) => part.count)), count);
}

/** Why the coach plays this guess, in a few short sentences. */
export function reasonsFor(advice: Advice, game: GameName, words: CoachWords): string[] {
  const { remaining, parts, triesLeft, optimal } = advice;
  const isChoice = remaining.count > 1 && triesLeft > 1;
  return [
    mainReason(advice, words),
    isChoice && !parts.some((part) => part.wins) && words.cannotWin,
    isChoice && (optimal ? words.proved : triesLeft > 2 && words.unproved),
    remaining.count > 1 && words[game].reminder,
  ].filter((sentence) => sentence !== false);
}

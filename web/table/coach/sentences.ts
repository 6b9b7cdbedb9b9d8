import type { GameName } from "../../../worker/core/games/registry.ts";
import { kitOf } from "../../games/kits.ts";
import type { Advice } from "../../solver/hint.ts";
import { words } from "./words.ts";

// From the solver's figures to what the coach says. Each sentence is given only where it is true.

export const said = (sentences: (string | false | undefined)[]): string[] =>
  sentences.flatMap((one) => one || []);

function mainReason({ remaining: { count }, parts, triesLeft, wins, optimal }: Advice): string {
  if (count === 1) return words().onlyOne;
  if (triesLeft === 1) return words().lastTry(count);
  if (wins !== undefined && (wins < count || !optimal)) return words().fewTries(triesLeft, wins, count);
  return words().leavesAtMost(Math.max(...parts.map((part) => part.count)), count);
}

/** Why the coach plays this guess, in a few short sentences. */
export function reasonsFor(game: GameName, advice: Advice): string[] {
  const { remaining, parts, triesLeft, wins, optimal } = advice;
  const { sentences, isEnough } = kitOf(game).coachWords().reasons(advice);
  if (isEnough) return sentences;
  const isChoice = remaining.count > 1 && triesLeft > 1;
  return said([
    ...sentences,
    mainReason(advice),
    isChoice && !parts.some((part) => part.wins) && words().cannotWin,
    isChoice && (optimal ? words().proved : wins === undefined && words().unproved),
  ]);
}

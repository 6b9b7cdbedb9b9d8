import type { Budget } from "../budget.ts";
import { ClueTable } from "./clue-table.ts";
import { type Shortlist, shortlist } from "./entropy.ts";
import { ExactSearch, type Plan } from "./exact-search.ts";
import type { Situation } from "./situation.ts";
import { WinningSearch } from "./winning-search.ts";

/** No guess has more different clues than this, even with six pegs. */
const MOST_CLUES = 27;

export interface Choice {
  guess: number;
  optimal: boolean;
  /** Its total over all the secrets, when that is proved. */
  total?: number | undefined;
  /** Holds all that was learnt on the way, which makes rating another guess cheap. */
  search?: ExactSearch | undefined;
}

/** A possible secret that tells all the others apart cannot be beaten, whatever the tries left. */
function perfectGuess({ space, secrets }: Situation): number | undefined {
  if (secrets.length > MOST_CLUES) return undefined;
  const packed = space.pack(secrets);
  return secrets.find((guess) => space.countClues(guess, packed).every((count) => count <= 1));
}

export function searchOf(situation: Situation, budget: Budget): ExactSearch | undefined {
  const table = ClueTable.of(situation, budget);
  return table && new ExactSearch(table, budget);
}

/** The guess with the lowest total among a few, as far as the budget goes. */
function cheapestOf(guesses: number[], search: ExactSearch, bestTotal: number): Plan {
  let cheapest = { guess: guesses[0] as number, total: Infinity };
  for (const guess of guesses) {
    const total = search.totalWith(guess, cheapest.total);
    if (total !== undefined && total < cheapest.total) cheapest = { guess, total };
    if (total === undefined || cheapest.total === bestTotal) break;
  }
  return cheapest;
}

/** The guesses that win most often within the tries left, the preferred one first. */
function safestGuesses(
  situation: Situation,
  triesLeft: number,
  { best, likeliest }: Shortlist,
  plan?: Plan,
): number[] {
  if (triesLeft <= 2) return [best, ...likeliest];
  const favourite = plan?.guess ?? best;
  return [WinningSearch.of(situation, triesLeft)?.saferThan(favourite, triesLeft) ?? favourite];
}

/** Winning comes first, then the lowest average. Where that cannot be proved in time, the highest entropy. */
export function chooseGuess(situation: Situation, triesLeft: number, budget: Budget): Choice {
  const perfect = perfectGuess(situation);
  if (perfect !== undefined)
    return { guess: perfect, optimal: true, total: 2 * situation.secrets.length - 1 };

  const byEntropy = shortlist(situation, triesLeft, budget);
  const search = searchOf(situation, budget);
  const plan = search?.bestPlan();
  const safest = safestGuesses(situation, triesLeft, byEntropy, plan);
  if (!search || !plan) return { guess: safest[0] as number, optimal: false };

  const { guess, total } = safest.includes(plan.guess) ? plan : cheapestOf(safest, search, plan.total);
  return { guess, optimal: total === plan.total, total: Number.isFinite(total) ? total : undefined, search };
}

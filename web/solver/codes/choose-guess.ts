import { Budget } from "../budget.ts";
import { AnswerTable } from "./answer-table.ts";
import { shortlist } from "./entropy.ts";
import { ExactSearch, type Plan } from "./exact-search.ts";
import type { Situation } from "./situation.ts";
import { WinningSearch } from "./winning-search.ts";

/** With more tries than this, the limit does not bind in any position small enough to search. */
const TIGHT_TRIES = 5;
const WINNING_STEPS = 100_000_000;

/** No guess has more different answers than this, even with six pegs. */
const MOST_ANSWERS = 27;

export interface Choice {
  guess: number;
  optimal: boolean;
  /** The lowest total that any guess allows, when it is proved. */
  bestTotal?: number | undefined;
  /** Holds all that was learnt on the way, which makes rating another guess cheap. */
  search?: ExactSearch | undefined;
}

/** A possible secret that tells all the others apart cannot be beaten, whatever the tries left. */
function perfectGuess({ space, secrets }: Situation): number | undefined {
  if (secrets.length > MOST_ANSWERS) return undefined;
  const packed = space.pack(secrets);
  return secrets.find((guess) => space.countAnswers(guess, packed).every((count) => count <= 1));
}

export function searchOf(situation: Situation, budget: Budget): ExactSearch | undefined {
  const table = AnswerTable.of(situation, budget);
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

function safestGuess(favourite: number, situation: Situation, triesLeft: number): number {
  const budget = new Budget(undefined, WINNING_STEPS);
  const table = AnswerTable.of(situation, budget);
  return table ? new WinningSearch(table, budget).safestGuess(favourite, triesLeft) : favourite;
}

/** Winning comes first, then the lowest average. Where that cannot be proved in time, the highest entropy. */
export function chooseGuess(situation: Situation, triesLeft: number, budget: Budget): Choice {
  const size = situation.secrets.length;
  const perfect = perfectGuess(situation);
  if (perfect !== undefined) return { guess: perfect, optimal: true, bestTotal: 2 * size - 1 };

  const { best, likeliest } = shortlist(situation, triesLeft, budget);
  const search = searchOf(situation, budget);
  const plan = search?.bestPlan();
  let allowed = likeliest.length > 0 ? [best, ...likeliest] : [plan?.guess ?? best];
  if (triesLeft > 2 && triesLeft <= TIGHT_TRIES && size > triesLeft) {
    allowed = [safestGuess(allowed[0] as number, situation, triesLeft)];
  }
  if (!search || !plan) return { guess: allowed[0] as number, optimal: false };

  const { guess, total } = allowed.includes(plan.guess) ? plan : cheapestOf(allowed, search, plan.total);
  return { guess, optimal: total === plan.total, bestTotal: plan.total, search };
}

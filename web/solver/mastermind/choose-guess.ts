import { winsInTwoAtMost } from "../possibilities.ts";
import { shortlist } from "./entropy.ts";
import type { Plan } from "./exact-search.ts";
import { isPlainlyWorse, roughGuess } from "./glance.ts";
import type { Opening } from "./openings.ts";
import { FEW_TRIES, type Searches, WINNING_STEPS } from "./searches.ts";
import type { Situation } from "./situation.ts";

/** No guess has more different clues than this, even with six pegs. */
const MOST_CLUES = 27;

/** When a search for wins is to follow, the search for the average leaves it the rest of the budget. */
const AVERAGE_SHARE = 2 / 3;

export interface Choice {
  guess: number;
  optimal: boolean;
  /** Its total over all the secrets, when that is proved. */
  total?: number | undefined;
  /** How many secrets it wins in time, when few tries are left and that is proved. */
  wins?: number | undefined;
}

/** A possible secret that tells all the others apart cannot be beaten, whatever the tries left. */
export function perfectPlan({ space, secrets }: Situation): Plan | undefined {
  if (secrets.length > MOST_CLUES) return undefined;
  const packed = space.pack(secrets);
  const guess = secrets.find((secret) => space.countClues(secret, packed).every((count) => count <= 1));
  return guess === undefined ? undefined : { guess, total: 2 * secrets.length - 1 };
}

/** The lowest average, or where that cannot be proved in time, the highest entropy. */
function bestOnAverage(searches: Searches, byEntropy: number, share: number): Choice {
  const { budget } = searches;
  const search = searches.forAverage();
  const plan = budget.within(budget.left * share, () => search?.bestPlan());
  return plan ? { ...plan, optimal: true } : { guess: byEntropy, optimal: false };
}

/** Of guesses that all win as often, the one with the lowest total, as far as the budget goes. */
function cheapestOf(guesses: [number, ...number[]], favourite: Choice, searches: Searches): Choice {
  let cheapest: Choice = { guess: guesses[0], optimal: false };
  if (!favourite.optimal) return cheapest;
  if (guesses.includes(favourite.guess)) return favourite;
  for (const guess of guesses) {
    const toBeat = cheapest.total ?? Infinity;
    const total = searches.forAverage()?.totalWith(guess, toBeat);
    if (total === undefined) break;
    if (total < toBeat) cheapest = { guess, total, optimal: total === favourite.total };
    if (cheapest.optimal) break;
  }
  return cheapest;
}

/**
 * Winning comes first, then the average. A guess `known` from the openings saves the search for the average.
 */
function searchForGuess(searches: Searches, triesLeft: number, known: Choice | undefined): Choice {
  const { situation, budget } = searches;
  if (triesLeft <= 2) {
    const { best, likeliest } = shortlist(situation, triesLeft, budget);
    return cheapestOf([best, ...likeliest], known ?? bestOnAverage(searches, best, 1), searches);
  }

  const share = triesLeft > FEW_TRIES ? 1 : AVERAGE_SHARE;
  const favourite = known ?? bestOnAverage(searches, shortlist(situation, triesLeft, budget).best, share);
  if (triesLeft > FEW_TRIES) return favourite;

  const search = searches.forWins();
  const safest = budget.within(WINNING_STEPS, () => search?.safestFrom(favourite.guess, triesLeft));
  return safest ? { ...cheapestOf([safest.guess], favourite, searches), wins: safest.wins } : favourite;
}

/** The hint. `opening` is what the table of openings says of this situation, if anything. */
export function chooseGuess(searches: Searches, triesLeft: number, opening?: Opening): Choice {
  const { situation } = searches;
  const { length } = situation.secrets;
  const withWinsCounted = (choice: Choice): Choice =>
    triesLeft <= 2 ? { ...choice, wins: winsInTwoAtMost(situation.split(choice.guess), triesLeft) } : choice;

  const perfect = perfectPlan(situation);
  if (perfect) {
    const wins = triesLeft <= FEW_TRIES && length > 1 ? length : undefined;
    return withWinsCounted({ ...perfect, optimal: true, wins });
  }

  const known = opening && { ...opening, optimal: opening.total !== undefined };
  if (known && triesLeft > FEW_TRIES) return known;

  // A review faults a plainly worse guess without searching for the hint, so the hint must never be one.
  // The margin is so wide that only a search starved of budget is known to come up with one.
  const choice = searchForGuess(searches, triesLeft, known);
  const isSound = !isPlainlyWorse(situation, choice.guess, triesLeft);
  return withWinsCounted(isSound ? choice : { guess: roughGuess(situation, triesLeft), optimal: false });
}

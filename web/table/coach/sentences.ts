import type { GameName } from "../../../worker/core/games/registry.ts";
import { kitOf } from "../../games/kits.ts";
import type { Advice } from "../../solver/hint.ts";
import type { CountedRow, RatedRow } from "../../solver/review.ts";
import { words } from "./words.ts";

// From the solver's figures to what the coach says. Each sentence is given only where it is true.

export type Verdict = "perfect" | "good" | "fair" | "weak" | "risky" | "losing";

/** In tries lost on average: below the first a guess is good, and from the second it is weak. */
const COST_OF = { fair: 0.1, weak: 0.5 };

/** The review's first line loses counts from its middle until it is no longer than this. */
const LONGEST_CHAIN = 50;

const said = (sentences: (string | false | undefined)[]): string[] => sentences.flatMap((one) => one || []);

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

export const isRated = (row: CountedRow): row is RatedRow => "cost" in row;

const isRisky = ({ wins }: RatedRow): boolean => wins !== undefined && wins.player < wins.coach;

/** Some secrets are out of reach even for the coach, so the average counts tries that the player does not have. */
const isShortOfTries = ({ wins, before }: RatedRow): boolean =>
  wins !== undefined && wins.coach < before.count;

/** Winning comes before the average: a lower chance outweighs any cost, and the best chance excuses one. */
export function verdictOf(rated: RatedRow): Verdict {
  const { cost, coach, isEstimate, wins } = rated;
  if (isRisky(rated)) return wins?.player === 0 ? "losing" : "risky";
  if (cost >= COST_OF.fair && !isShortOfTries(rated)) return cost >= COST_OF.weak ? "weak" : "fair";
  return cost === 0 && coach.optimal && !isEstimate ? "perfect" : "good";
}

/** As in `625 → 108 → 14 → 2 → ✓`. */
export function chainOf(rows: CountedRow[]): string {
  const last = rows.at(-1);
  const counts = rows.map(({ before }) => words().number(before.count));
  const steps = [...counts, last?.hasWon ? "✓" : words().number(last?.after.count ?? 0)];
  const shortened = [4, 3, 2, 1].map((kept) => [...steps.slice(0, kept), "…", ...steps.slice(-kept)]);
  const lines = [steps, ...shortened].map((line) => line.join(" → "));
  return lines.find((line) => line.length <= LONGEST_CHAIN) ?? "";
}

/** The point of a whole review, in one sentence. */
export function summaryOf(rows: RatedRow[]): string {
  const isGood = (row: RatedRow): boolean => ["perfect", "good"].includes(verdictOf(row));
  const good = rows.filter(isGood).length;
  const last = rows.at(-1);
  const costs = rows.map((row) => (isGood(row) ? 0 : row.cost));
  const highest = Math.max(...costs);
  const isLucky = last?.hasWon && last.luck === "lucky";
  const hasFault = rows.length > 1 && highest >= COST_OF.fair;
  const aside =
    (isLucky && words().luckyEnd(rows.length)) ||
    (hasFault && words().costliest(costs.indexOf(highest) + 1)) ||
    "";
  const estimate = rows.some(({ isEstimate }) => isEstimate) ? words().partlyEstimated : "";
  return `${words().goodChoices(good, rows.length)}${estimate}${aside}.`;
}

function chanceOf(rated: RatedRow): string | false {
  const { wins, cost, before } = rated;
  if (!wins) return false;
  if (!isRisky(rated))
    return cost > 0 && isShortOfTries(rated) && words().sameChance(wins.player, before.count);
  return wins.player === 0 ? words().couldNotWin : words().lowerChance(wins.player, wins.coach, before.count);
}

function praiseOf(rated: RatedRow): string {
  if (rated.isRough) return words().noFaultSeen;
  if (verdictOf(rated) === "perfect" && !rated.wins) return words().best;
  return rated.row.guess === rated.coach.guess ? words().coachsOwn : words().asGood;
}

/** What there is to say of one row, beyond its counts. */
export function remarksOn(rated: RatedRow): string[] {
  const { cost, wins, before, isEstimate, luck } = rated;
  const sayCost = wins && wins.player < before.count ? words().wouldCost : words().costs;
  const remarks = said([chanceOf(rated), cost > 0 && sayCost(cost)]);
  return said([
    ...remarks,
    remarks.length === 0 && praiseOf(rated),
    isEstimate && words().estimate,
    words().luck[luck],
  ]);
}

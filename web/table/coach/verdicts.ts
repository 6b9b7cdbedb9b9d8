import { type Part, teachesNothing } from "../../solver/possibilities.ts";
import type { CountedRow, RatedRow } from "../../solver/review.ts";
import { reviewWords } from "./review-words.ts";
import { said } from "./sentences.ts";
import { words } from "./words.ts";

// From a review's figures to what the coach says. Each sentence is given only where it is true.

export type Verdict = "perfect" | "good" | "fair" | "weak" | "risky" | "losing";

/** In tries lost on average: below the first a guess is good, and from the second it is weak. */
const COST_OF = { fair: 0.1, weak: 0.5 };

/** The review's first line loses counts from its middle until it is no longer than this. */
const LONGEST_CHAIN = 50;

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
  const counts = rows.map(({ before }) => reviewWords().number(before.count));
  const steps = [...counts, last?.hasWon ? "✓" : reviewWords().number(last?.after.count ?? 0)];
  const shortened = [4, 3, 2, 1].map((kept) => [...steps.slice(0, kept), "…", ...steps.slice(-kept)]);
  const lines = [steps, ...shortened].map((line) => line.join(" → "));
  return lines.find((line) => line.length <= LONGEST_CHAIN) ?? "";
}

/** The rank, from 1, of the first of the largest figures. There is none if all are below `least`. */
function rankOfLargest(figures: number[], least: number): number | undefined {
  const largest = Math.max(...figures);
  return largest >= least ? figures.indexOf(largest) + 1 : undefined;
}

/** How much of the chance to win this guess threw away, from 0 to 1. */
const fallOf = ({ wins, before }: RatedRow): number => (wins ? (wins.coach - wins.player) / before.count : 0);

export const isGood = (row: RatedRow): boolean => ["perfect", "good"].includes(verdictOf(row));

/** What decided the game. Chances come before luck, and luck before speed. */
function mainPointOf(rows: RatedRow[], gaveUp: boolean): string[] {
  const [first, last] = [rows[0], rows.at(-1)];
  const blamed = rankOfLargest(rows.map(fallOf), Number.MIN_VALUE);
  if (gaveUp) return said([blamed !== undefined && reviewWords().someFall(blamed), reviewWords().gaveUp]);
  if (blamed && last?.hasWon) return [reviewWords().gamble(blamed)];
  const hasUnknownFall = rows.some(({ wins, isEstimate }) => !wins && isEstimate);
  if (blamed) return [hasUnknownFall ? reviewWords().someFall(blamed) : reviewWords().largestFall(blamed)];
  if (!last?.hasWon && first?.wins && isShortOfTries(first)) {
    const isAllKnown = rows.every(({ wins }) => wins);
    return said([
      isAllKnown && reviewWords().noChanceWasted,
      words().notSure(first.wins.coach, first.before.count),
    ]);
  }
  if (last?.hasWon && last.luck === "lucky") return [reviewWords().luckyEnd(rows.length)];
  const costliest =
    rows.length > 1 &&
    rankOfLargest(
      rows.map((row) => (isGood(row) ? 0 : row.cost)),
      COST_OF.fair,
    );
  return costliest ? [reviewWords().costliest(costliest)] : [];
}

/** The point of a whole review. */
export function summaryOf(rows: RatedRow[], gaveUp = false): string {
  const estimate = rows.some(({ isEstimate }) => isEstimate) ? reviewWords().partlyEstimated : "";
  const good = reviewWords().goodChoices(rows.filter(isGood).length, rows.length);
  return [`${good}${estimate}.`, ...mainPointOf(rows, gaveUp)].join(" ");
}

const canWin = (parts: Part[]): boolean => parts.some(({ wins }) => wins);
const mostLeftBy = (parts: Part[]): number => Math.max(...parts.map(({ count, wins }) => (wins ? 0 : count)));

/** Why the coach's guess is quicker, as plainly as the figures allow. */
function whySlower({ parts, coachParts, before }: RatedRow): string {
  const [player, coach] = [mostLeftBy(parts), mostLeftBy(coachParts)];
  if (player > coach) return reviewWords().leftMore(player, coach, before.count);
  return canWin(coachParts) && !canWin(parts) ? reviewWords().couldNotBeIt : reviewWords().harderAfter;
}

function praiseOf(rated: RatedRow): string | false {
  if (rated.isRough) return reviewWords().noFaultSeen;
  if (verdictOf(rated) === "perfect") return reviewWords().best;
  return rated.row.guess !== rated.coach.guess && reviewWords().asGood;
}

function groundsOf(rated: RatedRow): (string | false)[] {
  const { before, parts, cost, wins, hasWon, isLastTry } = rated;
  const say = reviewWords();
  if (before.count === 1 && hasWon) return [say.onlyOnePlayed];
  if (isLastTry) return [canWin(parts) ? say.lastTryFair(before.count) : say.lastTryWasted];
  const wasted = teachesNothing(parts) && say.taughtNothing;
  if (wins && isRisky(rated)) return [wasted, say.lowerChance(wins.player, wins.coach, before.count)];
  if (wins && isShortOfTries(rated))
    return [
      wasted,
      say.sameChance(wins.player, before.count, rated.row.guess === rated.coach.guess),
      cost > 0 && say.wouldCost(cost),
    ];
  if (cost > 0) return [wasted || whySlower(rated), say.costs(cost)];
  return wasted ? [wasted] : [say.leftAtMost(mostLeftBy(parts), before.count), praiseOf(rated)];
}

/** Why a row has its verdict. Every row has a reason, and it is about the player's guess. */
export const reasonFor = (rated: RatedRow): string =>
  said([
    rated.hasWon && !isGood(rated) && reviewWords().wonAnyway,
    ...groundsOf(rated),
    rated.isEstimate && reviewWords().estimate,
  ]).join(" ");

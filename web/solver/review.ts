import type { Row } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { Budget, HINT_STEPS, type OnProgress } from "./budget.ts";
import { describe, type Remaining } from "./hint.ts";
import type { Part, Possibilities, Rating } from "./possibilities.ts";
import { allPossibilities, triesLeftAfter } from "./solvers.ts";

export type Luck = "lucky" | "usual" | "unlucky";

/** What counting says of a row, with no search. */
export interface CountedRow {
  row: Row;
  before: Remaining;
  after: Remaining;
  parts: Part[];
  hasWon: boolean;
  isLastTry: boolean;
  luck: Luck;
}

/** A row with its verdict. */
export interface RatedRow extends CountedRow, Rating {
  coachParts: Part[];
}

/** Takes every row of the game, in order. A row that is rated never changes afterwards. */
export type OnPartial = (rows: (CountedRow | RatedRow)[]) => void;

/**
 * A clue is lucky when most secrets would have left more to search, and unlucky when most would have left
 * less.
 */
const MOST = 0.6;

/**
 * A whole review's budget, whatever its length. Most goes to the close calls, where only a search can say
 * whether the guess was a fault. Where a glance already shows one, a search only sharpens its cost.
 */
const CLOSE_CALL_STEPS = 1.5 * HINT_STEPS;
const PLAIN_FAULT_STEPS = 0.3 * HINT_STEPS;

/** Each partial result holds every row, so a long game cannot have one for each. */
const MOST_PARTIALS = 20;

/** A row, and what the player knew when playing it. */
interface Move {
  rank: number;
  counted: CountedRow;
  before: Possibilities;
  triesLeft: number;
}

function luckOf(parts: Part[], left: number): Luck {
  const secretsWhere = (holds: (toSearch: number) => boolean): number =>
    parts.reduce((sum, { count, wins }) => sum + (holds(wins ? 0 : count) ? count : 0), 0);
  const most = MOST * secretsWhere(() => true);
  if (secretsWhere((toSearch) => toSearch > left) > most) return "lucky";
  return secretsWhere((toSearch) => toSearch < left) > most ? "unlucky" : "usual";
}

function countMoves(position: Position): Move[] {
  let after: Possibilities = allPossibilities(position);
  return position.history.map((row, rank) => {
    const before = after;
    after = before.after(row);
    const triesLeft = triesLeftAfter(rank, position);
    const parts = before.split(row.guess);
    const hasWon = after.count === 1 && after.secretAt(0) === row.guess;
    // Once the game is lost, it is no use to have few secrets left, and no harm to have many.
    const luck = triesLeft === 1 && !hasWon ? "usual" : luckOf(parts, hasWon ? 0 : after.count);
    const counted = {
      row,
      before: describe(before),
      after: describe(after),
      parts,
      hasWon,
      isLastTry: triesLeft === 1,
      luck,
    };
    return { rank, counted, before, triesLeft };
  });
}

function rate({ counted, before, triesLeft }: Move, budget: Budget): RatedRow {
  const rating = before.rate(counted.row.guess, triesLeft, budget);
  // On the last try nothing comes after, so every possible secret is as good as the next.
  const { isLastTry } = counted;
  return {
    ...counted,
    ...rating,
    coachParts: before.split(rating.coach.guess),
    cost: isLastTry ? 0 : rating.cost,
    isEstimate: budget.isSpent || (rating.isEstimate && !isLastTry),
  };
}

const noBudget = (): Budget => new Budget(undefined, 0);

function isPlainFault({ isRough, cost, wins }: Rating): boolean {
  return isRough && (cost > 0 || (wins !== undefined && wins.player < wins.coach));
}

/** Rates each guess on what the player knew at the time. The counts are reported before any search. */
export function review(position: Position, onProgress?: OnProgress, onPartial?: OnPartial): RatedRow[] {
  const moves = countMoves(position);
  const verdicts: RatedRow[] = [];
  const reportSoFar = (): void => onPartial?.(moves.map(({ rank, counted }) => verdicts[rank] ?? counted));
  reportSoFar();

  // A first look, with no budget at all, settles the rows that need no search, and sorts the others.
  const closeCalls: Move[] = [];
  const plainFaults: Move[] = [];
  for (const move of moves) {
    const nothing = noBudget();
    const rated = rate(move, nothing);
    const needsSearch = nothing.isSpent;
    if (!needsSearch) verdicts[move.rank] = rated;
    else (isPlainFault(rated) ? plainFaults : closeCalls).push(move);
  }

  const budget = new Budget(onProgress, CLOSE_CALL_STEPS + PLAIN_FAULT_STEPS);
  const rowsPerPartial = Math.ceil((closeCalls.length + plainFaults.length) / MOST_PARTIALS);
  let begun = 0;
  function settle(queue: Move[]): void {
    // The fewer the secrets, the cheaper the search, and the likelier it is to end in a proof.
    for (const move of queue.sort((one, other) => one.before.count - other.before.count)) {
      if (begun++ % rowsPerPartial === 0 && verdicts.length > 0) reportSoFar();
      // Even past the budget, a row may share its position, and so its hint, with one that was reached.
      verdicts[move.rank] = rate(move, budget.isSpent ? noBudget() : budget);
    }
  }
  budget.within(CLOSE_CALL_STEPS, () => settle(closeCalls));
  budget.within(PLAIN_FAULT_STEPS, () => settle(plainFaults));
  return verdicts;
}

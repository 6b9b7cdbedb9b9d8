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
  luck: Luck;
}

/** A row with its verdict. */
export interface RatedRow extends CountedRow, Rating {
  coachParts: Part[];
}

/** Takes every row of the game, in order. A row that is rated never changes afterwards. */
export type OnPartial = (rows: (CountedRow | RatedRow)[]) => void;

/** A clue is lucky when most secrets would have left more to search, and unlucky when most would have left less. */
const MOST = 0.6;

/**
 * A whole review's budget, whatever its length. Most goes to the close calls, where only a search can say
 * whether the guess was a fault. Where a glance already shows one, a search only sharpens its cost.
 */
const CLOSE_CALL_STEPS = 1.4 * HINT_STEPS;
const PLAIN_FAULT_STEPS = 0.6 * HINT_STEPS;

/** Each partial result holds every row, so a long game cannot have one for each. */
const MOST_PARTIALS = 20;

/** A row, and what the player knew when playing it. */
interface Move {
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
    const counted = { row, before: describe(before), after: describe(after), parts, hasWon, luck };
    return { counted, before, triesLeft };
  });
}

function rate({ counted, before, triesLeft }: Move, budget: Budget): RatedRow {
  const rating = before.rate(counted.row.guess, triesLeft, budget);
  // On the last try nothing comes after, so every possible secret is as good as the next.
  const isLastTry = triesLeft === 1;
  return {
    ...counted,
    ...rating,
    coachParts: before.split(rating.coach.guess),
    cost: isLastTry ? 0 : rating.cost,
    isEstimate: budget.isSpent || (rating.isEstimate && !isLastTry),
  };
}

function isFault({ cost, wins }: Rating): boolean {
  return cost > 0 || (wins !== undefined && wins.player < wins.coach);
}

const noBudget = (): Budget => new Budget(undefined, 0);

/** Rates each guess on what the player knew at the time. The counts are reported before any search. */
export function review(position: Position, onProgress?: OnProgress, onPartial?: OnPartial): RatedRow[] {
  const counts = countMoves(position);
  const rows: (CountedRow | RatedRow)[] = counts.map(({ counted }) => counted);
  onPartial?.([...rows]);

  // A first look, with no search at all, settles the rows that need none.
  const moves = counts.map((move, rank) => {
    const budget = noBudget();
    const rated = rate(move, budget);
    if (!budget.isSpent) rows[rank] = rated;
    return { ...move, rank, rated };
  });

  // The fewer the secrets, the cheaper the search, and the likelier it is to end in a proof.
  const open = moves
    .filter(({ rank, rated }) => rows[rank] !== rated)
    .sort((one, other) => one.before.count - other.before.count);
  const isPlainFault = ({ rated }: { rated: RatedRow }): boolean => rated.isRough && isFault(rated);
  const closeCalls = open.filter((move) => !isPlainFault(move));
  const plainFaults = open.filter(isPlainFault);

  const budget = new Budget(onProgress, CLOSE_CALL_STEPS + PLAIN_FAULT_STEPS);
  const rowsPerPartial = Math.ceil(open.length / MOST_PARTIALS);
  let searched = 0;
  function settle(queue: typeof open): void {
    for (const move of queue) {
      if (searched++ % rowsPerPartial === 0) onPartial?.([...rows]);
      // A row past the budget is looked at again, since it may share its position with one that was reached.
      move.rated = rate(move, budget.isSpent ? noBudget() : budget);
      rows[move.rank] = move.rated;
    }
  }
  budget.within(CLOSE_CALL_STEPS, () => settle(closeCalls));
  budget.within(PLAIN_FAULT_STEPS, () => settle(plainFaults));
  return moves.map(({ rated }) => rated);
}

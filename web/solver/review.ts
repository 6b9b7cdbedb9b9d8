import type { Row } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { Budget, type OnProgress } from "./budget.ts";
import { describe, type Remaining } from "./hint.ts";
import type { Part, Rating } from "./possibilities.ts";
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
  /** With few tries left: how many secrets the player's guess and the coach's would win. */
  wins?: { player: number; coach: number };
}

export type OnPartial = (rows: (CountedRow | RatedRow)[]) => void;

/** A clue is lucky when most secrets would have left more to search, and unlucky when most would have left less. */
const MOST = 0.6;

function luckOf(parts: Part[], left: number): Luck {
  const secretsWhere = (holds: (toSearch: number) => boolean): number =>
    parts.reduce((sum, { count, wins }) => sum + (holds(wins ? 0 : count) ? count : 0), 0);
  const most = MOST * secretsWhere(() => true);
  if (secretsWhere((toSearch) => toSearch > left) > most) return "lucky";
  return secretsWhere((toSearch) => toSearch < left) > most ? "unlucky" : "usual";
}

/** Rates each guess on what the player knew at the time. The counts are reported before any search. */
export function review(position: Position, onProgress?: OnProgress, onPartial?: OnPartial): RatedRow[] {
  let left = allPossibilities(position);
  const turns = position.history.map((row) => {
    const before = left;
    left = before.after(row);
    const parts = before.split(row.guess);
    const hasWon = left.count === 1 && left.secretAt(0) === row.guess;
    const luck = luckOf(parts, hasWon ? 0 : left.count);
    return { before, counted: { row, before: describe(before), after: describe(left), parts, hasWon, luck } };
  });
  onPartial?.(turns.map(({ counted }) => counted));

  return turns.map(({ before, counted }, turn) => {
    const { guess } = counted.row;
    const triesLeft = triesLeftAfter(turn, position);
    const budget = new Budget((fraction) => onProgress?.((turn + fraction) / turns.length));
    const rating = before.rate(guess, triesLeft, budget);
    const [player, coach] = [guess, rating.coach.guess].map((played) => before.winsWith(played, triesLeft));
    return {
      ...counted,
      ...rating,
      coachParts: before.split(rating.coach.guess),
      // On the last try nothing comes after, so every possible secret is as good as the next.
      cost: triesLeft === 1 ? 0 : rating.cost,
      ...(player !== undefined && coach !== undefined && { wins: { player, coach } }),
    };
  });
}

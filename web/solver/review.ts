import type { Row } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { Budget, type OnProgress } from "./budget.ts";
import { describe, type Remaining } from "./hint.ts";
import type { Part, Rating } from "./possibilities.ts";
import { allPossibilities, triesLeftAfter } from "./solvers.ts";

export type Luck = "lucky" | "usual" | "unlucky";

export interface ReviewedGuess extends Rating {
  entry: Row;
  before: Remaining;
  after: Remaining;
  parts: Part[];
  coachParts: Part[];
  hasWon: boolean;
  luck: Luck;
  /** With few tries left: how many secrets the player's guess and the coach's would win. */
  wins?: { player: number; coach: number };
}

/** A clue is lucky when most secrets would have left more to search, and unlucky when most would have left less. */
const MOST = 0.6;

function luckOf(parts: Part[], left: number): Luck {
  const secretsWhere = (holds: (toSearch: number) => boolean): number =>
    parts.reduce((sum, { count, wins }) => sum + (holds(wins ? 0 : count) ? count : 0), 0);
  const most = MOST * secretsWhere(() => true);
  if (secretsWhere((toSearch) => toSearch > left) > most) return "lucky";
  return secretsWhere((toSearch) => toSearch < left) > most ? "unlucky" : "usual";
}

/** Rates each guess on what the player knew at the time. */
export function review(position: Position, onProgress?: OnProgress): ReviewedGuess[] {
  const { history } = position;
  let before = allPossibilities(position);

  return history.map((entry, turn) => {
    const triesLeft = triesLeftAfter(turn, position);
    const budget = new Budget((fraction) => onProgress?.((turn + fraction) / history.length));
    const rating = before.rate(entry.guess, triesLeft, budget);

    const after = before.after(entry);
    const parts = before.split(entry.guess);
    const hasWon = after.count === 1 && after.secretAt(0) === entry.guess;
    const [player, coach] = [entry.guess, rating.coach.guess].map((guess) =>
      before.winsWith(guess, triesLeft),
    );
    const reviewed: ReviewedGuess = {
      ...rating,
      entry,
      before: describe(before),
      after: describe(after),
      parts,
      coachParts: before.split(rating.coach.guess),
      hasWon,
      // On the last try nothing comes after, so every possible secret is as good as the next.
      cost: triesLeft === 1 ? 0 : rating.cost,
      luck: luckOf(parts, hasWon ? 0 : after.count),
      ...(player !== undefined && coach !== undefined && { wins: { player, coach } }),
    };
    before = after;
    return reviewed;
  });
}

import { fewestTries } from "../../worker/core/demon.ts";
import type { Guess } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { allPossibilities, possibilitiesAt } from "./solvers.ts";

// Against the Démon there is no luck, so the coach plays for the worst case and not for the average.

export interface DemonAdvice {
  guess: Guess;
  /** How many secrets the Démon will keep. With 0, the guess wins. */
  kept: number;
  /** The tries in which the whole game is then sure to be won. */
  total: number;
}

export function adviseAgainstDemon(position: Position): DemonAdvice {
  const left = possibilitiesAt(position);
  const played = position.history.length;
  for (let total = Math.max(fewestTries(position), played + 1); ; total++) {
    const guess = left.sureGuess(total - played);
    if (guess === undefined) continue;
    const kept = Math.max(...left.split(guess).map(({ count, wins }) => (wins ? 0 : count)));
    return { guess, kept, total };
  }
}

/** The first row after which the target was no longer sure, and a guess that would have kept it so. */
export interface Slip {
  rank: number;
  better: Guess;
}

/** A game that was stopped while still on course has none. */
export function findSlip(position: Position): Slip | "none" {
  const target = fewestTries(position);
  let left = allPossibilities(position);
  let better = left.sureGuess(target) as Guess;
  for (const [rank, row] of position.history.entries()) {
    if (left.count === 1 && row.guess === better) break;
    left = left.after(row);
    const next = left.sureGuess(target - rank - 1);
    if (next === undefined) return { rank, better };
    better = next;
  }
  return "none";
}

import type { Guess } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { Budget, type OnProgress } from "./budget.ts";
import { allPossibilities, possibilitiesAt, triesLeftAfter } from "./solvers.ts";

/** What the computer makes of the clues that a player has given it. */
export type Turn =
  | { kind: "guess"; guess: Guess; count: number }
  | { kind: "found"; guess: Guess }
  | { kind: "outOfTries"; count: number }
  /** The ranks, from 0, of as few rows as cannot all be true. */
  | { kind: "conflict"; ranks: number[] };

export function takeTurn(position: Position, onProgress?: OnProgress): Turn {
  const { history } = position;
  const possibilities = possibilitiesAt(position);
  const { count } = possibilities;
  if (count === 0) return { kind: "conflict", ranks: allPossibilities(position).smallestConflict(history) };
  const first = possibilities.secretAt(0);
  if (count === 1 && history.some(({ guess }) => guess === first)) return { kind: "found", guess: first };
  const triesLeft = triesLeftAfter(history.length, position);
  if (triesLeft <= 0) return { kind: "outOfTries", count };
  return { kind: "guess", guess: possibilities.hint(triesLeft, new Budget(onProgress)).guess, count };
}

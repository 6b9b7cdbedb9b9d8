import type { Guess } from "../../../worker/core/games/registry.ts";
import type { Position, View } from "../../../worker/core/protocol.ts";
import { type WrongClue, wrongClues } from "../../solver/wrong-clues.ts";

/** A puzzle as it was set: the rows that it gives, with no room for the player's. */
export function givenRows({ game, rules, history, given }: View): Position {
  const rows = history.slice(0, given);
  return { game, rules: { ...rules, tries: rows.length }, history: rows };
}

export interface Contradiction extends WrongClue {
  guess: Guess;
}

/** The first given row that the player's guess does not fit. */
export function contradictionIn(view: View): Contradiction | undefined {
  const puzzle = givenRows(view);
  const played = view.history[puzzle.history.length];
  if (!played) return undefined;
  const [wrong] = wrongClues(puzzle, played.guess);
  return wrong && { ...wrong, guess: played.guess };
}

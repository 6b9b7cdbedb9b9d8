import type { Position } from "../../worker/core/protocol.ts";
import { Budget, type OnProgress } from "./budget.ts";
import type { Suggestion } from "./possibilities.ts";
import { possibilitiesAt, triesLeftAfter } from "./solvers.ts";

/** The guess to play next, from what the player can see. The same position always gets the same guess. */
export function suggest(position: Position, onProgress?: OnProgress): Suggestion {
  const possibilities = possibilitiesAt(position);
  if (possibilities.count === 0) throw new RangeError("No secret fits these clues.");
  const triesLeft = triesLeftAfter(position.history.length, position);
  const { guess, optimal } = possibilities.hint(triesLeft, new Budget(onProgress));
  return { guess, optimal };
}

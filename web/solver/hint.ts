import type { Guess } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { Budget, type OnProgress } from "./budget.ts";
import type { Hint, Part, Possibilities } from "./possibilities.ts";
import { possibilitiesAt, triesLeftAfter } from "./solvers.ts";

const MOST_LISTED = 8;

/** Some secrets, as plain data that can leave the worker. */
export interface Remaining {
  count: number;
  first: Guess;
  last: Guess;
  /** All of them when they are few, and otherwise none. */
  listed: Guess[];
}

export function describe(possibilities: Possibilities): Remaining {
  const { count } = possibilities;
  return {
    count,
    first: possibilities.secretAt(0),
    last: possibilities.secretAt(count - 1),
    listed: Array.from({ length: count <= MOST_LISTED ? count : 0 }, (_, rank) =>
      possibilities.secretAt(rank),
    ),
  };
}

export function remaining(position: Position): Remaining {
  return describe(possibilitiesAt(position));
}

/** A guess, and the facts that explain it. */
export interface Advice extends Hint {
  remaining: Remaining;
  parts: Part[];
  triesLeft: number;
}

export function advise(position: Position, onProgress?: OnProgress): Advice {
  const possibilities = possibilitiesAt(position);
  const triesLeft = triesLeftAfter(position.history.length, position);
  const hint = possibilities.hint(triesLeft, new Budget(onProgress));
  return { ...hint, remaining: describe(possibilities), parts: possibilities.split(hint.guess), triesLeft };
}

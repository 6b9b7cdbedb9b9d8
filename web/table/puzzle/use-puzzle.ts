import { useMemo } from "preact/hooks";
import type { Position, View } from "../../../worker/core/protocol.ts";
import { type Solving, useSolver } from "../coach/use-solver.ts";

export interface Puzzle extends Solving<"solvePuzzle"> {
  /** Its given rows, without the player's. */
  given: Position;
}

/** A puzzle is solved once, as soon as it shows: that gives its level, its hints and its solution. */
export function usePuzzle(view: View | undefined): Puzzle | undefined {
  const rows = view?.given ? view.history.slice(0, view.given) : undefined;
  const given = useMemo(
    () => view && rows && { game: view.game, rules: { ...view.rules, tries: rows.length }, history: rows },
    [JSON.stringify(rows)],
  );
  const solving = useSolver("solvePuzzle", given);
  return given && { ...solving, given };
}

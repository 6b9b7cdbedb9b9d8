import { useMemo } from "preact/hooks";
import type { View } from "../../../worker/core/protocol.ts";
import { type Solving, useSolver } from "../coach/use-solver.ts";
import { givenRows } from "./given-rows.ts";

/** A puzzle is solved as soon as it shows, since its level comes from its solution. */
export function useSolution(view: View | undefined): Solving<"solvePuzzle"> {
  const rows = view && givenRows(view);
  // The player's guess brings a new view, but no new question.
  const puzzle = useMemo(() => rows, [JSON.stringify(rows)]);
  return useSolver("solvePuzzle", puzzle);
}

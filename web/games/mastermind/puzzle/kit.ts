import type { PuzzleKit } from "../../kit.ts";
import { hint } from "./hint.ts";
import { usePuzzleInput } from "./input.tsx";
import { thoughtsOf } from "./thoughts.tsx";
import { words } from "./words.ts";

export const puzzleKit: PuzzleKit<"mastermind"> = {
  words,
  // Its lines are lower than rows, and one more names the slots.
  gridRows: ({ colors }) => 0.82 * (colors + 1),
  useInput: usePuzzleInput,
  explain: ({ steps }) => steps.map(thoughtsOf),
  hint,
};

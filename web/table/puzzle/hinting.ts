import type { PuzzleHint, Thought } from "../../games/kit.ts";
import type { TableEvent } from "../model.ts";

// What « Indice » does in a puzzle. The game says which hint is due, and each press says more of that one.

export type Hinting =
  | { phase: "idle" }
  /** It was asked for before the puzzle or its solution had come. */
  | { phase: "awaited" }
  | { phase: "open" | "closed"; id: number; stage: number }
  /** Its conclusion has been written in the player's notes, so another hint is due by now. */
  | { phase: "noted"; thought: Thought; notes: string };

export const IDLE: Hinting = { phase: "idle" };

/** A hint that was closed comes back where it was. One that is open goes on, as far as its last stage. */
function stageAfter(hinting: Hinting, { id, stages }: PuzzleHint): number {
  if (!("id" in hinting) || hinting.id !== id) return 0;
  return hinting.phase === "open" ? Math.min(hinting.stage + 1, stages.length - 1) : hinting.stage;
}

/** A press on « Indice », and what the table must hear of it. */
export function pressed(hinting: Hinting, due: PuzzleHint | undefined): [Hinting, TableEvent?] {
  if (!due) return [{ phase: "awaited" }];
  const { id, stages } = due;
  const stage = stageAfter(hinting, due);
  const { notes, ...thought } = stages[stage] as PuzzleHint["stages"][number];
  if (notes === undefined) {
    return [
      { phase: "open", id, stage },
      { type: "puzzleHintShown", id },
    ];
  }
  return [
    { phase: "noted", thought, notes },
    { type: "puzzleHintNoted", notes },
  ];
}

export const closed = (hinting: Hinting): Hinting =>
  hinting.phase === "open" ? { ...hinting, phase: "closed" } : IDLE;

/** A hint goes as soon as the player's own notes have overtaken it. `due` is built only if it may show. */
export function thoughtShown(
  hinting: Hinting,
  due: () => PuzzleHint | undefined,
  notes: string,
): Thought | undefined {
  if (hinting.phase === "noted") return hinting.notes === notes ? hinting.thought : undefined;
  if (hinting.phase !== "open") return undefined;
  const hint = due();
  return hint?.id === hinting.id ? hint.stages[hinting.stage] : undefined;
}

import { useLayoutEffect, useState } from "preact/hooks";
import type { InputProps, PuzzleInput, Work } from "../../kit.ts";
import { useCodeInput } from "../input.tsx";
import { type Notes, readNotes, writeNotes } from "../notes.ts";
import { OwnGrid } from "./grid.tsx";
import { afterTap, gridOf, settledIn, withGridCleared } from "./grid-notes.ts";
import { extended, type Trail, undone } from "./trail.ts";
import { words } from "./words.ts";

type Props = InputProps<"mastermind">;

/** Keeps the trail of one puzzle, for as long as it is on screen. */
function useTrail({ position, onNotes, onDraft }: Props, work: Work): [trail: Trail, undo: () => void] {
  const { rules, history } = position;
  const [kept, setKept] = useState<{ puzzle: unknown; trail: Trail }>();
  const trail = kept?.puzzle === history ? extended(kept.trail, work, rules) : { now: work, past: [] };

  function goTo(trail: Trail): void {
    const { notes, row } = trail.now;
    setKept({ puzzle: history, trail });
    if (notes !== work.notes) onNotes?.(notes);
    if (row !== work.row) onDraft(row);
  }

  useLayoutEffect(() => goTo(trail), [history, work.notes, work.row]);
  return [trail, () => goTo(undone(trail))];
}

/** The keys of any code, and a grid whose settled slots fill the row. */
export function usePuzzleInput(props: Props): PuzzleInput {
  const { rules } = props.position;
  const notes = readNotes(props.notes);
  const { row, ...input } = useCodeInput(props, settledIn(notes, rules));
  const work = { notes: props.notes, row };
  const [{ past }, undo] = useTrail(props, work);
  const write = (changed: Notes): void => props.onNotes?.(writeNotes(changed));
  const cleared = withGridCleared(notes);
  const grid = (
    <OwnGrid
      known={gridOf(notes, rules)}
      before={gridOf(readNotes((past.at(-1) ?? work).notes), rules)}
      onTap={(slot, colour) => write(afterTap(notes, rules, slot, colour))}
      onUndo={past.length > 0 ? undo : undefined}
      onClear={cleared.length < notes.length ? () => write(cleared) : undefined}
    />
  );
  return { ...input, work, grid, help: words().help, keyboardHelp: [] };
}

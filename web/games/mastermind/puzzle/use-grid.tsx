import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { InputProps } from "../../kit.ts";
import type { DraftEditor } from "../use-draft.ts";
import type { Pencil } from "../use-pencil.ts";
import { OwnGrid } from "./grid.tsx";
import { afterTap, gridOf, settledIn } from "./grid-notes.ts";

/** The player's grid, in a puzzle. A slot that it settles fills the row, and empties it if it is opened again. */
export function useGrid(
  { position: { rules }, isPuzzle }: InputProps<"mastermind">,
  pencil: Pencil,
  draft: DraftEditor,
): VNode | undefined {
  const { notes } = pencil;
  const settled = isPuzzle ? settledIn(notes, rules) : "";
  const previous = useRef(settled);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = settled;
    const row = draft.letters.map((letter, slot) => {
      const isChanged = settled[slot] !== before[slot];
      return isChanged && (settled[slot] !== " " || letter === before[slot]) ? settled[slot] : letter;
    });
    if (String(row) !== String(draft.letters)) draft.write(row.join(""));
  }, [settled]);

  // The latest change is lit, whether a tap or a hint made it.
  const latest = useRef({ notes, before: notes }).current;
  if (latest.notes !== notes)
    Object.assign(latest, { notes, before: notes.length > 0 ? latest.notes : notes });

  if (!isPuzzle) return undefined;
  return (
    <OwnGrid
      known={gridOf(notes, rules)}
      before={gridOf(latest.before, rules)}
      onTap={(slot, colour) => pencil.write(afterTap(notes, rules, slot, colour))}
    />
  );
}

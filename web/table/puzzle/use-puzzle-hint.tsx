import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleHint, Thought } from "../../games/kit.ts";
import { kitOf } from "../../games/kits.ts";
import { HintBox } from "../coach/hint.tsx";
import { Thinking } from "../coach/thinking.tsx";
import type { Hinting } from "../coach/use-hint.tsx";
import type { Table, TableEvent } from "../model.ts";
import { ThoughtText } from "./thought-text.tsx";
import type { Puzzle } from "./use-puzzle.ts";
import { words } from "./words.ts";

/** The hint that was last given. `notes` are the player's as it left them. */
interface Given {
  id: number;
  stage: number;
  thought: Thought;
  notes: string;
  isSpent: boolean;
}

/** Each press says more of the step that the player's grid needs next. A step counts as one hint. */
export function usePuzzleHint(
  table: Table,
  puzzle: Puzzle | undefined,
  dispatch: (event: TableEvent) => void,
): Hinting {
  const [given, setGiven] = useState<Given>();
  const [isOpen, setOpen] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const game = table.phase === "playing" ? table.game : undefined;
  const solution = isAsked || isOpen ? puzzle?.solution : undefined;
  const due = game && solution && kitOf(game.view.game).puzzle?.hint(solution, game.view.rules, game.notes);
  const goesOn = given !== undefined && !given.isSpent && given.id === due?.id;
  const close = (): void => setOpen(false);
  useLayoutEffect(() => setGiven(undefined), [game?.view.token]);

  useLayoutEffect(() => {
    if (!isAsked || !game || !due) return;
    // A hint that was closed comes back where it was.
    const stage = goesOn ? Math.min(given.stage + Number(isOpen), due.stages.length - 1) : 0;
    const { notes, ...thought } = due.stages[stage] as PuzzleHint["stages"][number];
    setGiven({ id: due.id, stage, thought, notes: notes ?? game.notes, isSpent: notes !== undefined });
    setOpen(true);
    setAsked(false);
    dispatch({ type: "hinted", step: notes === undefined ? due.id + 1 : 0 });
    if (notes !== undefined) dispatch({ type: "note", notes });
  }, [isAsked, !due]);

  function ask(): void {
    setAsked(true);
    // A notice would hide the hint.
    dispatch({ type: "dismiss" });
  }

  // It goes once the player's own notes have overtaken it.
  if (!isOpen || !given || !(goesOn || given.notes === game?.notes)) {
    return { ask, shown: isAsked && table.phase !== "over" ? <Thinking {...puzzle} /> : undefined };
  }
  const shown = (
    <HintBox onClose={close}>
      <ThoughtText {...given.thought} />
    </HintBox>
  );
  const grid = given.thought.grid && (
    <div class="borrowed-grid">
      {given.thought.grid}
      <button type="button" class="row-button" aria-label={words().backToGrid} onClick={close} />
    </div>
  );
  return { ask, shown, thought: { ...given.thought, grid } };
}

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameName } from "../../../worker/core/games/registry.ts";
import type { PuzzleHint, PuzzleKit, Work } from "../../games/kit.ts";
import { HintBox } from "../coach/hint.tsx";
import { Thinking } from "../coach/thinking.tsx";
import type { HintButton } from "../coach/use-hint.tsx";
import type { Solving } from "../coach/use-solver.ts";
import { gameOf, type Table, type TableEvent } from "../model.ts";
import { closed, IDLE, pressed, thoughtShown } from "./hinting.ts";
import { ThoughtText } from "./thought-text.tsx";
import { words } from "./words.ts";

interface PuzzleHintProps {
  table: Table;
  dispatch(event: TableEvent): void;
  kit: PuzzleKit<GameName>;
  solving: Solving<"solvePuzzle">;
  work: Work;
}

interface PuzzleHintButton extends HintButton {
  /** The rows that the hint speaks of. */
  ranks?: number[];
  /** A grid of the hint's own, which takes the place of the player's. */
  grid?: VNode | undefined;
  isLong?: boolean;
}

/** In characters. On a phone, a longer hint may need more than the four lines that the board leaves it. */
const LONGEST_SHORT_HINT = 120;

/** Keeps the state of `hinting.ts`, and draws it. */
export function usePuzzleHint({ table, dispatch, kit, solving, work }: PuzzleHintProps): PuzzleHintButton {
  const [hinting, setHinting] = useState(IDLE);
  const view = gameOf(table)?.view;
  const solution = table.phase === "playing" ? solving.solution : undefined;
  const due = (): PuzzleHint | undefined => view && solution && kit.hint(solution, view.rules, work);
  const close = (): void => setHinting(closed);

  function ask(): void {
    solving.retry?.();
    const [after, event] = pressed(hinting, due());
    setHinting(after);
    if (event) dispatch(event);
    // A notice would hide the hint.
    dispatch({ type: "dismiss" });
  }

  useLayoutEffect(() => {
    if (solution && hinting.phase === "awaited") ask();
  }, [solution, hinting.phase]);
  // A hint is for one puzzle. One that is asked for before the rows have come is for those rows.
  useLayoutEffect(() => view && (() => setHinting(IDLE)), [view?.token]);

  if (table.phase === "over") return { ask, shown: undefined };
  const thought = thoughtShown(hinting, due, work.notes);
  if (!thought) return { ask, shown: hinting.phase === "awaited" ? <Thinking {...solving} /> : undefined };
  const shown = (
    <HintBox onClose={close}>
      <ThoughtText {...thought} />
    </HintBox>
  );
  const grid = thought.grid && (
    <div class="borrowed-grid">
      {thought.grid}
      <button type="button" class="row-button" aria-label={words().backToGrid} onClick={close} />
    </div>
  );
  const { supposing, reason, conclusion, ranks } = thought;
  const isLong = [supposing, reason, conclusion].join("").length > LONGEST_SHORT_HINT;
  return { ask, shown, ranks, grid, isLong };
}

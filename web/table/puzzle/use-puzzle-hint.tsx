import { useLayoutEffect, useState } from "preact/hooks";
import type { Thought } from "../../games/kit.ts";
import { kitOf } from "../../games/kits.ts";
import { HintBox } from "../coach/hint.tsx";
import { Thinking } from "../coach/thinking.tsx";
import type { Hinting } from "../coach/use-hint.tsx";
import type { Table, TableEvent } from "../model.ts";
import { ThoughtText } from "./thought-text.tsx";
import type { Puzzle } from "./use-puzzle.ts";

/** A saved game's `hintStep` holds a hint's id in its tens, and its stage, from 1, in its units. */
const STAGES = 10;

/** Each press says more of the step that the player's grid needs next. A hint that was closed comes back for free. */
export function usePuzzleHint(
  table: Table,
  puzzle: Puzzle | undefined,
  dispatch: (event: TableEvent) => void,
): Hinting {
  const [{ isAsked, thought }, setState] = useState<{ isAsked?: true; thought?: Thought | undefined }>({});
  const game = table.phase === "playing" ? table.game : undefined;
  const solution = puzzle?.solution;
  const close = (): void => setState({});
  useLayoutEffect(() => (game ? close : undefined), [!game]);

  useLayoutEffect(() => {
    const hint =
      isAsked &&
      game &&
      solution &&
      kitOf(game.view.game).puzzle?.hint(solution, game.view.rules, game.notes);
    if (!game || !hint) return;
    const seen = Math.floor(game.hintStep / STAGES) === hint.id ? game.hintStep % STAGES : 0;
    const stage = Math.min(thought || seen === 0 ? seen + 1 : seen, hint.stages.length);
    const next = hint.stages[stage - 1];
    setState({ thought: next });
    dispatch({ type: "hinted", step: hint.id * STAGES + stage });
    if (next?.notes !== undefined) dispatch({ type: "note", notes: next.notes });
  }, [isAsked, solution, !game]);

  function ask(): void {
    setState({ isAsked: true, thought });
    // A notice would hide the hint.
    dispatch({ type: "dismiss" });
  }

  if (table.phase === "over" || !(isAsked || thought)) return { ask, shown: undefined };
  if (!thought) return { ask, shown: <Thinking {...puzzle} /> };
  const shown = (
    <HintBox onClose={close}>
      <ThoughtText {...thought} />
    </HintBox>
  );
  return { ask, shown, thought };
}

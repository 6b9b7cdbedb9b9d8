import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameName } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import type { PuzzleKit } from "../../games/kit.ts";
import { isSecondClick } from "../../ui/button.tsx";
import { useFocus, useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Board, rowsInView } from "../board.tsx";
import { Thinking } from "../coach/thinking.tsx";
import { useSolver } from "../coach/use-solver.ts";
import { GameLayout, type Layout } from "../game-layout.tsx";
import { givenRows } from "./given-rows.ts";
import { ThoughtText } from "./thought-text.tsx";
import { words } from "./words.ts";

interface SolutionProps {
  layout: Layout;
  kit: PuzzleKit<GameName>;
  view: View;
  onClose(): void;
}

/** One thought a screen, with its rows lit and the grid as it then stands. The secret shows on the last. */
export function SolutionScreen({ layout, kit, view, onClose }: SolutionProps): VNode {
  const puzzle = useMemo(() => givenRows(view), [view]);
  const { solution, ...waiting } = useSolver("solvePuzzle", puzzle);
  const screens = useMemo(
    () =>
      (solution ? kit.explain(solution) : []).flatMap((thoughts, step) =>
        thoughts.map((thought, rank) => ({
          thought,
          step,
          within: thoughts.length > 1 ? words().withinStep(rank + 1, thoughts.length) : undefined,
        })),
      ),
    [solution],
  );
  const [rank, setRank] = useState(0);
  const turn = (by: number): void => setRank(Math.max(0, Math.min(rank + by, screens.length - 1)));
  const panel = useFocus<HTMLElement>();
  useTyping(true, ({ key }) => {
    if (key === "Escape") onClose();
    if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  });
  const { thought, step = 0, within } = screens[rank] ?? {};
  const isLast = rank === screens.length - 1;

  const board = (
    <Board
      position={puzzle}
      secret={isLast ? solution?.secret : undefined}
      score={solution ? words().step(step + 1, solution.steps.length) : ""}
      label={within}
      marked={thought?.ranks}
      below={thought?.grid}
      isBelowDiscussed
    />
  );
  return (
    <GameLayout
      {...layout}
      class="puzzle"
      rowsInView={rowsInView(view.rules) + kit.gridRows(view.rules)}
      back={{ label: words().backToResult, onPress: onClose }}
      help={kit.words().solutionHelp}
      board={board}
    >
      <section
        ref={panel}
        class="review reasoning"
        aria-label={words().solution}
        aria-live="polite"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
      >
        {thought ? <ThoughtText {...thought} /> : <Thinking {...waiting} />}
      </section>
      <div class="controls">
        <div class="buttons turning">
          <button type="button" class="button" aria-disabled={rank === 0} onClick={() => turn(-1)}>
            {words().previous}
          </button>
          {/* Quick taps each turn a page, but one too many must not leave the last. */}
          <button
            type="button"
            class="button primary"
            onClick={(event) => (isLast ? !isSecondClick(event) && onClose() : turn(1))}
          >
            <Live>{isLast ? words().backToResult : words().next}</Live>
          </button>
        </div>
      </div>
    </GameLayout>
  );
}

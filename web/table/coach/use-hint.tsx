import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Table, TableEvent } from "../model.ts";
import { Hint } from "./hint.tsx";
import { Thinking } from "./thinking.tsx";

/** First how many secrets are left, then what to play. */
const STEPS = 2;

/** What « Indice » does, and the hint that it shows. */
export interface HintButton {
  ask(): void;
  shown: VNode | undefined;
}

export function useHint(
  table: Table,
  dispatch: (event: TableEvent) => void,
  focusDraft: () => void,
): HintButton {
  const [steps, setSteps] = useState({ asked: 0, shown: 0 });
  const [presses, setPresses] = useState(0);
  const isPlaying = table.phase === "playing";
  const close = (): void => setSteps({ asked: 0, shown: 0 });
  // A hint is for one row. One that is asked for while a reply is awaited is for the row that follows.
  useLayoutEffect(() => (isPlaying ? close : undefined), [isPlaying]);

  function ask(): void {
    // Presses made while the coach is at work all ask for the same step.
    setSteps(({ shown }) => ({ shown, asked: Math.min(shown + 1, STEPS) }));
    setPresses(presses + 1);
    // A notice would hide the hint.
    dispatch({ type: "dismiss" });
  }

  if (steps.asked === 0 || table.phase === "over") return { ask, shown: undefined };
  if (!isPlaying) return { ask, shown: <Thinking /> };
  const hint = (
    <Hint
      view={table.game.view}
      step={steps.asked}
      presses={presses}
      onShown={(step, advised) => {
        setSteps((before) => ({ ...before, shown: Math.max(before.shown, step) }));
        dispatch({ type: "hinted", step, advised });
      }}
      onUse={(guess) => {
        dispatch({ type: "write", draft: String(guess) });
        close();
        focusDraft();
      }}
      onClose={close}
    />
  );
  return { ask, shown: hint };
}

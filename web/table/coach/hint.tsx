import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Guess } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";
import type { TaskName } from "../../solver/tasks.ts";
import { Button, Icon } from "../../ui/button.tsx";
import { words as uiWords } from "../../ui/words.ts";
import { reasonsFor } from "./sentences.ts";
import { Thinking } from "./thinking.tsx";
import { type Solving, useSolver } from "./use-solver.ts";
import { words } from "./words.ts";
import "./coach.css";

export interface HintProps {
  view: View;
  step: number;
  /** How often « Indice » was pressed. Each press tries again what has failed. */
  presses: number;
  /** A hint counts when it is on screen, not when it is asked for. */
  onShown(step: number, advised?: Guess): void;
  onUse(guess: Guess): void;
  onClose(): void;
}

export function useHintSolver<Task extends TaskName>(
  task: Task,
  { view, presses }: HintProps,
): Solving<Task> {
  const solving = useSolver(task, view);
  useLayoutEffect(() => solving.retry?.(), [presses]);
  return solving;
}

function HowMany(props: HintProps): VNode {
  const { view, step, onShown } = props;
  const { solution, ...waiting } = useHintSolver("remaining", props);
  useLayoutEffect(() => solution && onShown(1), [solution]);
  if (!solution) return <Thinking {...waiting} />;
  return (
    <p key={step}>
      <b>{kitOf(view.game).coachWords().remaining(solution, view)}</b> {step === 1 && words().askAgain}
    </p>
  );
}

/** A guess to play, and why. */
export function PlayThis(props: HintProps & { guess: Guess; reasons: string[] }): VNode {
  const { view, guess, reasons, onShown, onUse } = props;
  useLayoutEffect(() => onShown(2, guess), [guess]);
  const { Guess } = kitOf(view.game);
  return (
    <>
      <p class="guess-line">
        <b>{words().play}</b> <Guess guess={guess} />{" "}
        <Button onPress={() => onUse(guess)}>{words().use}</Button>
      </p>
      <p>{reasons.join(" ")}</p>
    </>
  );
}

export function BestOnAverage(props: HintProps): VNode {
  const { solution: advice, ...waiting } = useHintSolver("advise", props);
  if (!advice) return <Thinking {...waiting} />;
  return <PlayThis {...props} guess={advice.guess} reasons={reasonsFor(props.view.game, advice)} />;
}

export function HintBox({ onClose, children }: { onClose(): void; children: ComponentChildren }): VNode {
  return (
    <div class="hint">
      <Button class="icon-button" aria-label={uiWords().close} onPress={onClose}>
        <Icon name="close" />
      </Button>
      {children}
    </div>
  );
}

export function Hint({
  WhatToPlay,
  ...props
}: HintProps & { WhatToPlay: FunctionComponent<HintProps> }): VNode {
  return (
    <HintBox onClose={props.onClose}>
      <HowMany {...props} />
      {props.step > 1 && <WhatToPlay {...props} />}
    </HintBox>
  );
}

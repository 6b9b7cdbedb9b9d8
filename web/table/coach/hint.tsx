import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Guess } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";
import { Button, Icon } from "../../ui/button.tsx";
import { words as uiWords } from "../../ui/words.ts";
import { reasonsFor } from "./sentences.ts";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";
import { words } from "./words.ts";
import "./coach.css";

interface HintProps {
  view: View;
  step: number;
  /** How often « Indice » was pressed. Each press tries again what has failed. */
  presses: number;
  /** A hint counts when it is on screen, not when it is asked for. */
  onShown(step: number, advised?: Guess): void;
  onUse(guess: Guess): void;
  onClose(): void;
}

function useShown(solution: unknown, onShown: () => void): void {
  useLayoutEffect(() => {
    if (solution) onShown();
  }, [solution]);
}

function HowMany({ view, step, presses, onShown }: HintProps): VNode {
  const { solution, ...waiting } = useSolver("remaining", view);
  useShown(solution, () => onShown(1));
  useLayoutEffect(() => waiting.retry?.(), [presses]);
  if (!solution) return <Thinking {...waiting} />;
  return (
    <p key={step}>
      <b>{kitOf(view.game).coachWords().remaining(solution, view)}</b> {step === 1 && words().askAgain}
    </p>
  );
}

function WhatToPlay({ view, presses, onShown, onUse }: HintProps): VNode {
  const { solution: advice, ...waiting } = useSolver("advise", view);
  useShown(advice, () => onShown(2, advice?.guess));
  useLayoutEffect(() => waiting.retry?.(), [presses]);
  if (!advice) return <Thinking {...waiting} />;
  const { Guess } = kitOf(view.game);
  return (
    <>
      <p class="guess-line">
        <b>{words().play}</b> <Guess guess={advice.guess} />{" "}
        <Button onPress={() => onUse(advice.guess)}>{words().use}</Button>
      </p>
      <p>{reasonsFor(view.game, advice).join(" ")}</p>
    </>
  );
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

export function Hint(props: HintProps): VNode {
  return (
    <HintBox onClose={props.onClose}>
      <HowMany {...props} />
      {props.step > 1 && <WhatToPlay {...props} />}
    </HintBox>
  );
}

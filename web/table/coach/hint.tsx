import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { tab } from "../../browser/storage.ts";
import { reveal, takeFocus } from "../../browser/surroundings.ts";
import { boardOf } from "../../games/boards.ts";
import { wrongClues } from "../../solver/wrong-clues.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import type { CoachProps } from "./coach-tools.tsx";
import { reasonsFor } from "./reasons.ts";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";
import { coachWords } from "./words.ts";

/** The coach never warns against its own advice, which need not be a possible secret. */
const advised = new WeakMap<View, Guess>();

interface GivenProps extends Pick<CoachProps, "view" | "onHint"> {
  step: "count" | "guess";
  children: ComponentChildren;
}

/** A hint counts when it is on screen, not when it is asked for, and not again after a reload. */
function Given({ step, view, onHint, children }: GivenProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tab.read(`hint:${step}`) !== view.token) onHint();
    tab.write(`hint:${step}`, view.token);
    if (box.current) reveal(box.current);
  }, []);
  return <div ref={box}>{children}</div>;
}

function HowMany({ view, onHint, givesGuess }: HintProps): VNode {
  const words = coachWords[useText().lang];
  const solving = useSolver("remaining", view);
  if (!solving.answer) return <Thinking solving={solving} />;
  return (
    <Given step="count" view={view} onHint={onHint}>
      <p>
        <b>{words[view.game].stillPossible(solving.answer.count)}</b> {!givesGuess && words.askAgain}
      </p>
    </Given>
  );
}

function WhatToPlay({ view, onHint, onDraft }: HintProps): VNode {
  const words = coachWords[useText().lang];
  const solving = useSolver("advise", view);
  const advice = solving.answer;
  if (!advice) return <Thinking solving={solving} />;
  advised.set(view, advice.guess);
  const { Guess } = boardOf(view.game);

  function use(): void {
    onDraft(String(advice?.guess));
    takeFocus(document.querySelector(".controls :is(input, fieldset)"));
    scrollTo(0, 0);
  }

  return (
    <Given step="guess" view={view} onHint={onHint}>
      <p class="guess-line">
        <b>{words.play}</b> <Guess guess={advice.guess} /> <Button onPress={use}>{words.use}</Button>
      </p>
      <p>{reasonsFor(advice, words).join(" ")}</p>
      <p class="quiet">{words[view.game].reminder}</p>
    </Given>
  );
}

type HintProps = CoachProps & { givesGuess: boolean };

export function Hint(props: HintProps): VNode {
  return (
    <div class="panel hint">
      <HowMany {...props} />
      {props.givesGuess && <WhatToPlay {...props} />}
    </div>
  );
}

/** While it is in the page, a guess that a clue rules out is held back once. */
export function Watch({ view, guard }: CoachProps): null {
  useLayoutEffect(() => {
    let warnedOf: unknown;
    guard.current = (draft) => {
      const guess = gameNamed(view.game).readGuess(draft, view.rules);
      const [wrong] =
        guess.ok && guess.value !== warnedOf && guess.value !== advised.get(view)
          ? wrongClues(view, guess.value)
          : [];
      if (!guess.ok || !wrong) return undefined;
      warnedOf = guess.value;
      return {
        say(text) {
          const clue = text.said(wrong.given.guess, boardOf(view.game).clue(wrong.given, text));
          return coachWords[text.lang].ruledOut(guess.value, wrong.rank + 1, clue);
        },
      };
    };
    return () => {
      guard.current = null;
    };
  }, [view]);
  return null;
}

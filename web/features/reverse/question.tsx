import type { ComponentChildren, VNode } from "preact";
import type { Guess, Row } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { boardOf } from "../../games/boards.ts";
import { clueFormOf } from "../../games/clue-forms.tsx";
import { useFocus } from "../../ui/hooks.ts";

interface QuestionProps {
  /** The rows that come before this one. */
  position: Position;
  title: string;
  guess: Guess;
  onClue(entry: Row): void;
  children?: ComponentChildren;
}

/** One of the computer's guesses, waiting for its clue. */
export function Question({ position, title, guess, onClue, children }: QuestionProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const { Guess } = boardOf(position.game);
  const ClueForm = clueFormOf(position.game);
  return (
    <>
      <h2 ref={heading} class="guess-line" tabIndex={-1}>
        {title} <Guess guess={guess} />
      </h2>
      {children}
      <ClueForm
        rules={position.rules}
        guess={guess}
        previous={position.history.at(-1)?.guess}
        onClue={onClue}
      />
    </>
  );
}

import type { VNode } from "preact";
import {
  type Bounds,
  firstBounds,
  formatBounds,
  type NumberRow,
  narrow,
} from "../../../worker/core/games/number/rules.ts";
import type { Text } from "../../table/words.ts";
import { useText } from "../../text/language.ts";
import { Button, onEnter } from "../../ui/button.tsx";
import { useFocus } from "../../ui/hooks.ts";
import type { ControlsProps, GameBoard } from "../kit.ts";
import { IntervalBar, NumberLine } from "./range-bar.tsx";

function Controls({ view, draft, onDraft, onSubmit }: ControlsProps<"number">): VNode {
  const text = useText();
  const field = useFocus<HTMLInputElement>();
  const { rules, history, bounds, prompt } = view;
  function submit(): void {
    // Selected, so that the next digits replace it, whether it is refused or still on its way.
    field.current?.focus({ preventScroll: true });
    field.current?.select();
    onSubmit();
  }
  return (
    <>
      <NumberLine bounds={bounds} before={history.slice(0, -1).reduce(narrow, firstBounds(rules))} />
      <div class="ask">
        <span id="prompt" class="prompt">
          {prompt}
        </span>
        <input
          ref={field}
          // The iPhone's numeric pad has no minus sign.
          inputMode={rules.min < 0 ? "text" : "numeric"}
          autocomplete="off"
          style={{ "--digits": Math.max(`${rules.min}`.length, `${rules.max}`.length) }}
          enterkeyhint="send"
          aria-label={text.number.field}
          aria-describedby="prompt"
          value={draft}
          onInput={(event) => onDraft(event.currentTarget.value)}
          onKeyDown={onEnter(submit)}
        />
        <Button class="button primary" onPress={submit}>
          {text.submit}
        </Button>
      </div>
    </>
  );
}

function clue({ clue, trend }: NumberRow, { number }: Text): string {
  return trend ? `${number.clues[clue]}, ${number.trends[trend]}` : number.clues[clue];
}

function Guess({ guess }: { guess: number }): VNode {
  return <b class="tile">{guess}</b>;
}

function Row({ entry, left, whole }: { entry: NumberRow; left: Bounds; whole: Bounds }): VNode {
  const text = useText();
  return (
    <>
      <Guess guess={entry.guess} />
      <span class="clue" data-clue={entry.clue}>
        {text.number.clues[entry.clue]}
        <small>
          {entry.trend && text.number.trends[entry.trend]}
          {entry.trend && entry.outOfBounds && ", "}
          {entry.outOfBounds && <span class="error">{text.number.outOfBoundsTag}</span>}
        </small>
      </span>
      {entry.clue !== "bravo" && (
        <span class="interval">
          {formatBounds(left)}
          <IntervalBar part={left} whole={whole} />
        </span>
      )}
    </>
  );
}

export const numberBoard: GameBoard<"number"> = {
  Controls,
  rows({ history, rules }) {
    const whole = firstBounds(rules);
    let left = whole;
    return history.map((entry, turn) => {
      left = narrow(left, entry);
      return <Row key={turn} entry={entry} left={left} whole={whole} />;
    });
  },
  Guess,
  clue,
  penalty: (entry, text) => (entry.outOfBounds ? text.number.outOfBounds : undefined),
};

import type { VNode } from "preact";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { useFocus } from "../../ui/hooks.ts";
import type { ControlsProps } from "../kit.ts";
import { colourName, Peg } from "./pegs.tsx";
import { useCodeRow } from "./use-draft.ts";
import { useCodeKeys } from "./use-keyboard.ts";

export function CodeControls(props: ControlsProps<"mastermind">): VNode {
  const { view, onNotice } = props;
  const text = useText();
  const controls = useFocus<HTMLFieldSetElement>();
  const row = useCodeRow(props);
  useCodeKeys(controls, row, onNotice);
  const slotNames = row.letters.map((letter, slot) =>
    text.mastermind.slot(slot + 1, colourName(letter, text)),
  );

  return (
    <fieldset ref={controls} class="code-controls" tabIndex={-1} aria-label={text.mastermind.row}>
      <div class="palette" style={{ "--across": view.palette.length > 8 ? 5 : view.palette.length }}>
        {[...view.palette].map((letter) => (
          <button
            key={letter}
            type="button"
            class="colour"
            aria-label={`${colourName(letter, text)} (${letter})`}
            onClick={() => void row.place(letter)}
          >
            <Peg letter={letter} />
          </button>
        ))}
      </div>
      <div class="draft">
        <span class="rank" aria-hidden="true">
          {view.history.length + 1}
        </span>
        <span class="code-row" style={{ "--pegs": view.rules.pegs }}>
          <span class="code">
            {row.letters.map((letter, slot) => (
              <button
                key={slot}
                type="button"
                class="slot"
                aria-label={slotNames[slot]}
                aria-current={slot === row.cursor}
                onClick={() => row.choose(slot)}
              >
                <Peg key={letter} letter={letter} />
              </button>
            ))}
          </span>
          <span class="draft-actions">
            <button type="button" class="button erase" aria-label={text.mastermind.erase} onClick={row.erase}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M8 5h14v14H8l-6-7zm4 4 6 6m0-6-6 6" />
              </svg>
            </button>
            <Button class="button primary" onPress={row.submit}>
              {text.submit}
            </Button>
          </span>
        </span>
      </div>
      <span class="unseen" aria-live="polite">
        {props.draft && slotNames.join(", ")}
      </span>
    </fieldset>
  );
}

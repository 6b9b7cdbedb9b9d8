import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { Icon } from "../../ui/button.tsx";
import { Live } from "../../ui/live.tsx";
import type { Input, InputProps } from "../kit.ts";
import { Peg } from "./pegs.tsx";
import { type Draft, useDraft } from "./use-draft.ts";
import { useKeyboard } from "./use-keyboard.ts";
import { colourName, words } from "./words.ts";

function ColourKey({
  letter,
  isCrossed,
  draft,
}: {
  letter: string;
  isCrossed: boolean;
  draft: Draft;
}): VNode {
  return (
    <button
      type="button"
      class={isCrossed ? "colour crossed" : "colour"}
      aria-label={`${colourName(letter)} (${letter})${isCrossed ? `, ${words().crossed}` : ""}`}
      onClick={() => void draft.press(letter)}
    >
      <Peg letter={letter} />
    </button>
  );
}

export function useCodeInput(props: InputProps<"mastermind">): Input {
  const { position, sent, notes } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const focus = (): void => takeFocus(group.current);
  const draft = useDraft(props);
  useKeyboard(draft, props, focus);
  const shown = draft.isEmpty && sent ? [...sent] : draft.letters;
  const slotNames = draft.letters.map((letter, slot) => words().slot(slot + 1, colourName(letter)));

  return {
    draftRow: (
      <fieldset
        ref={group}
        class={shown === draft.letters ? "code" : "code sent"}
        tabIndex={-1}
        aria-label={words().draft}
      >
        {shown.map((letter, slot) => (
          <button
            key={slot}
            type="button"
            class="slot"
            aria-label={slotNames[slot]}
            aria-current={slot === draft.cursor}
            onClick={() => draft.choose(slot)}
          >
            <Peg letter={letter} />
          </button>
        ))}
        <span class="unseen" aria-live="polite">
          {!draft.isEmpty && <Live>{slotNames.join(", ")}</Live>}
        </span>
      </fieldset>
    ),
    keys: (
      <div class={draft.hasPencil ? "palette pencil" : "palette"}>
        {[...paletteOf(position.rules)].map((letter) => (
          <ColourKey key={letter} letter={letter} isCrossed={notes.includes(letter)} draft={draft} />
        ))}
      </div>
    ),
    tools: (
      <>
        <button
          type="button"
          class="button tool"
          aria-label={words().pencil}
          aria-pressed={draft.hasPencil}
          onClick={draft.togglePencil}
        >
          <Icon name="pencil" />
        </button>
        <button type="button" class="button tool" aria-label={words().erase} onClick={draft.erase}>
          <Icon name="erase" />
        </button>
      </>
    ),
    tip: draft.hasPencil ? words().pencilTip : undefined,
    pastRow: {
      label: (rank) => words().copy(rank + 1),
      pick(rank) {
        draft.copyRow(rank);
        focus();
      },
    },
    submit: draft.submit,
    focus,
  };
}

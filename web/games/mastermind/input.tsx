import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { Icon } from "../../ui/button.tsx";
import { type KeyPress, useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import type { Input, InputProps } from "../kit.ts";
import { Peg } from "./pegs.tsx";
import { type DraftEditor, useDraft } from "./use-draft.ts";
import { colourName, words } from "./words.ts";

/** On AZERTY the digit row gives `&é"'(-` and M sits elsewhere: digits are read by place, letters by value. */
function typedColour({ key, code }: KeyboardEvent, previousKey: string): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const isSeparator = key === "-" && /^[a-z]$/i.test(previousKey);
  return isSeparator ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** Whether Enter is for the row, rather than for the control that has the focus. */
function enterSubmits(reached: Element | undefined, draft: DraftEditor): boolean {
  if (reached?.matches(".colour")) return draft.cursor === undefined && !draft.hasPencil;
  if (reached?.matches(".slot[aria-current=true]")) return draft.isFull;
  return !reached?.matches("a, button");
}

function useKeyboard(draft: DraftEditor, props: InputProps<"mastermind">, focus: () => void): void {
  const typing = useRef({ previousKey: "", hadRefusal: false }).current;
  useLayoutEffect(() => {
    if (draft.isEmpty) typing.hadRefusal = false;
  }, [draft.isEmpty]);

  function handled(event: Event): void {
    event.preventDefault();
    // Enter then submits, instead of pressing whichever button had the focus.
    focus();
  }

  function onEnter(event: KeyboardEvent, { reached, isEcho }: KeyPress): void {
    if (event.repeat) event.preventDefault();
    if (!enterSubmits(reached, draft)) return;
    handled(event);
    // A second Enter would send a row that the first has just held back. On a colour, the first was a peg.
    if (event.repeat || (isEcho && !reached?.matches(".colour"))) return;
    // Someone who types `JJOXV` without looking must not spend a try on `JJOV`.
    if (typing.hadRefusal && draft.isFull) props.onComplaint(words().checkRow);
    else draft.submit();
    typing.hadRefusal = false;
  }

  function onKey(event: KeyboardEvent, press: KeyPress): void {
    const { key } = event;
    const colour = typedColour(event, typing.previousKey);
    typing.previousKey = key;
    if (key === "Enter") onEnter(event, press);
    if (key === "*" || (key === "Escape" && draft.hasPencil)) draft.togglePencil();
    else if (colour) typing.hadRefusal = !draft.press(colour) || typing.hadRefusal;
    else if (key === "Backspace" || key === "Delete") draft.erase();
    else if (key === "ArrowLeft") draft.choose((draft.cursor ?? 0) - 1);
    else if (key === "ArrowRight") draft.choose((draft.cursor ?? -1) + 1);
    else if (/^Arrow(Up|Down)$/.test(key) && !press.reached?.matches(".history"))
      draft.copyNeighbour(key === "ArrowUp" ? -1 : 1);
    // A space between letters must not scroll a host page.
    else if (key !== " " || press.reached?.matches("a, button")) return;
    handled(event);
  }

  useTyping(props.isOpen, onKey, (event) => {
    draft.paste(event.clipboardData?.getData("text") ?? "");
    typing.hadRefusal = false;
    handled(event);
  });
}

function ColourKey({
  letter,
  isCrossed,
  draft,
}: {
  letter: string;
  isCrossed: boolean;
  draft: DraftEditor;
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

import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { numberGame } from "../../../worker/core/games/number/rules.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { Icon } from "../../ui/button.tsx";
import { useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import type { Input, InputProps } from "../kit.ts";
import { words } from "./words.ts";

const DIGITS = [..."1234567890"];

export function useNumberInput(props: InputProps<"number">): Input {
  const { position, isOpen, draft, sent, onDraft, onSubmit } = props;
  const { history, rules } = position;
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => takeFocus(field.current);
  const { prompt } = useMemo(() => numberGame.board(history, rules, false), [history, rules]);

  function submit(): void {
    // Selected, so that the next digits replace it if it is refused.
    focus();
    field.current?.select();
    onSubmit();
  }

  function onKey(event: KeyboardEvent): void {
    const isOnControl = (event.target as Element).matches("a, button");
    if (event.key === "Enter" && !isOnControl && !event.repeat && !event.isComposing) submit();
    // The key then lands in the field by itself.
    else if (event.key === "Backspace" || (event.key.length === 1 && event.key !== " ")) focus();
  }

  useTyping(isOpen, onKey, focus);

  /** A key of the pad acts like one of a keyboard: it replaces a draft that is selected. */
  function key(face: ComponentChildren, change: (kept: string) => string, label?: string): VNode {
    function press({ detail }: MouseEvent): void {
      const { selectionStart, selectionEnd } = field.current ?? {};
      onDraft(change(selectionStart === 0 && selectionEnd === draft.length ? "" : draft));
      // After a tap, Enter must submit. Someone who reached the key with Tab stays on it.
      if (detail > 0) focus();
    }
    return (
      <button type="button" class={label ? "button tool pad" : "button"} aria-label={label} onClick={press}>
        {face}
      </button>
    );
  }

  return {
    draftRow: (
      <div class="ask">
        <span id="prompt" translate={false}>
          <Live>{prompt ?? ""}</Live>
        </span>
        <input
          ref={field}
          // The system's keyboard would hide the board, which has its own pad.
          inputMode="none"
          autocomplete="off"
          aria-label={words().field}
          aria-describedby="prompt"
          placeholder={sent ?? ""}
          value={draft}
          onInput={(event) => onDraft(event.currentTarget.value)}
        />
      </div>
    ),
    keys: (
      <div class="keypad pad" translate={false}>
        {DIGITS.map((digit) => key(digit, (kept) => kept + digit))}
      </div>
    ),
    tools: (
      <>
        {rules.min < 0 &&
          key("−", (kept) => (kept.startsWith("-") ? kept.slice(1) : `-${kept}`), words().minus)}
        {key(<Icon name="erase" />, (kept) => kept.slice(0, -1), words().erase)}
      </>
    ),
    submit,
    focus,
  };
}

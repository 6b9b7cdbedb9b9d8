import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { numberGame } from "../../../worker/core/games/number/rules.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { Icon } from "../../ui/button.tsx";
import { typeDigit } from "../../ui/digits.ts";
import { AS_TYPED } from "../../ui/fields.tsx";
import { type KeyPress, useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import type { Input, InputProps } from "../kit.ts";
import { words } from "./words.ts";

const DIGITS = [..."1234567890"];

export function useNumberInput(props: InputProps<"number">): Input {
  const { position, isOpen, draft, sent, onDraft, onSubmit, onComplaint } = props;
  const { history, rules } = position;
  const field = useRef<HTMLInputElement>(null);
  const focus = (): void => takeFocus(field.current);
  const { prompt } = useMemo(() => numberGame.board(history, rules, false), [history, rules]);

  /** What the player last typed, and the draft that took its place under their fingers, if one did. */
  const typing = useRef<{ last: string; intruder?: string }>({ last: draft }).current;
  useLayoutEffect(() => {
    if (draft === typing.last) return;
    // A guess has come back unsent. It is selected, so that the next digits replace it and never join it.
    if (draft !== "") field.current?.setSelectionRange(0, draft.length);
    typing.intruder = typing.last !== "" && draft !== "" ? draft : undefined;
    typing.last = draft;
  }, [draft]);

  function write(text: string): void {
    typing.last = text;
    onDraft(text);
  }

  function submit(): void {
    // Selected, so that the next digits replace it if it is refused.
    focus();
    field.current?.select();
    // Someone who types 25 without looking must not spend a try on 5.
    if (typing.intruder !== undefined && typing.intruder !== draft) onComplaint(words().checkNumber);
    else onSubmit();
    typing.intruder = undefined;
    typing.last = "";
  }

  function onKey(event: KeyboardEvent, { reached, isEcho }: KeyPress): void {
    const { key, isComposing } = event;
    // The key then lands in the field by itself.
    if (key === "Backspace" || (key.length === 1 && key !== " ")) focus();
    if (field.current && typeDigit(event, field.current, rules.min < 0)) write(field.current.value);
    if (key === "Enter" && !reached?.matches("a, button") && !isComposing) {
      event.preventDefault();
      if (!isEcho) submit();
    }
  }

  useTyping(isOpen, onKey, focus);

  /** A key of the pad acts like one of a keyboard: it replaces a draft that is selected. */
  function key(face: ComponentChildren, change: (kept: string) => string, label?: string): VNode {
    function press({ detail }: MouseEvent): void {
      const { selectionStart, selectionEnd } = field.current ?? {};
      write(change(selectionStart === 0 && selectionEnd === draft.length ? "" : draft));
      // After a tap, the caret shows in the field. Someone who reached the key with Tab stays on it.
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
          {...AS_TYPED}
          aria-label={words().field}
          aria-describedby="prompt"
          placeholder={sent ?? ""}
          value={draft}
          onInput={(event) => write(event.currentTarget.value)}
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
    help: [],
    keyboardHelp: [words().keyboardHelp],
    submit,
    focus,
  };
}

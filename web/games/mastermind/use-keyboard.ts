import { useLayoutEffect, useRef } from "preact/hooks";
import { useTyping } from "../../ui/hooks.ts";
import type { InputProps } from "../kit.ts";
import type { Draft } from "./use-draft.ts";
import { words } from "./words.ts";

/** On AZERTY the digit row gives `&é"'(-` and M sits elsewhere: digits are read by place, letters by value. */
function typedColour({ key, code }: KeyboardEvent, previousKey: string): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const isSeparator = key === "-" && /^[a-z]$/i.test(previousKey);
  return isSeparator ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** Whether Enter is for the row, rather than for the control that has the focus. */
function enterSubmits(focused: Element, draft: Draft): boolean {
  if (focused.matches(".colour")) return draft.cursor === undefined && !draft.hasPencil;
  if (focused.matches(".slot[aria-current=true]")) return draft.isFull;
  return !focused.matches("a, button");
}

export function useKeyboard(draft: Draft, props: InputProps<"mastermind">, focus: () => void): void {
  const typing = useRef({ previousKey: "", hadRefusal: false }).current;
  useLayoutEffect(() => {
    if (draft.isEmpty) typing.hadRefusal = false;
  }, [draft.isEmpty]);

  function handled(event: Event): void {
    event.preventDefault();
    // Enter then submits, instead of pressing again whichever button was last clicked.
    focus();
  }

  function onEnter(event: KeyboardEvent): void {
    if (event.repeat) event.preventDefault();
    if (event.repeat || !enterSubmits(event.target as Element, draft)) return;
    // Someone who types `JJOXV` without looking must not spend a try on `JJOV`.
    if (typing.hadRefusal && draft.isFull) props.onComplaint(words().checkRow);
    else draft.submit();
    typing.hadRefusal = false;
    handled(event);
  }

  function onKey(event: KeyboardEvent): void {
    const { key } = event;
    const colour = typedColour(event, typing.previousKey);
    typing.previousKey = key;
    if (key === "Enter") onEnter(event);
    if (key === "*" || (key === "Escape" && draft.hasPencil)) draft.togglePencil();
    else if (colour) typing.hadRefusal = !draft.press(colour) || typing.hadRefusal;
    else if (key === "Backspace" || key === "Delete") draft.erase();
    else if (key === "ArrowLeft") draft.choose((draft.cursor ?? 0) - 1);
    else if (key === "ArrowRight") draft.choose((draft.cursor ?? -1) + 1);
    else if (key === "ArrowUp" && !(event.target as Element).matches(".history")) draft.copyEarlierRow();
    // A space between letters must not scroll a host page.
    else if (key !== " " || (event.target as Element).matches("a, button")) return;
    handled(event);
  }

  useTyping(props.isOpen, onKey, (event) => {
    draft.paste(event.clipboardData?.getData("text") ?? "");
    typing.hadRefusal = false;
    handled(event);
  });
}

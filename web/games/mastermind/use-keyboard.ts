import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Notice } from "../../table/notice.ts";
import type { CodeRow } from "./use-draft.ts";

/** On AZERTY the digit row gives `&é"'(-` and M sits elsewhere: digits are read by place, letters by value. */
function typedColour({ key, code }: KeyboardEvent, previousKey: string): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const isSeparator = key === "-" && /^[a-z]$/i.test(previousKey);
  return isSeparator ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** Whether Enter is for the row, rather than for the control that has the focus. */
function enterSubmits(focused: Element, row: CodeRow): boolean {
  if (focused.matches(".colour")) return row.cursor === undefined;
  if (focused.matches(".slot[aria-current=true]")) return row.isFull;
  return !focused.matches("a, button, input, summary");
}

/** Typing and pasting work while the focus is anywhere on the board, its history included, and only then. */
export function useCodeKeys(
  controls: RefObject<HTMLElement | null>,
  row: CodeRow,
  onNotice: (notice: Notice) => void,
): void {
  const typing = useRef({ previousKey: "", hadRefusal: false }).current;
  useLayoutEffect(() => {
    if (row.isEmpty) typing.hadRefusal = false;
  }, [row.isEmpty]);

  const hasFocus = (): boolean => !!controls.current?.closest(".play")?.contains(document.activeElement);

  function handled(event: Event): void {
    event.preventDefault();
    // Enter then submits, instead of pressing again whichever button was last clicked.
    controls.current?.focus({ preventScroll: true });
  }

  function onEnter(event: KeyboardEvent): void {
    if (event.repeat) event.preventDefault();
    if (event.repeat || !enterSubmits(event.target as Element, row)) return;
    // Someone who types `JJOXV` without looking must not spend a try on `JJOV`.
    if (typing.hadRefusal && row.isFull) onNotice({ say: (text) => text.mastermind.checkRow });
    else row.submit();
    typing.hadRefusal = false;
    handled(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!hasFocus() || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const colour = typedColour(event, typing.previousKey);
    typing.previousKey = key;
    if (key === "Enter") onEnter(event);
    if (colour) typing.hadRefusal = !row.place(colour) || typing.hadRefusal;
    else if (key === "Backspace" || key === "Delete") row.erase();
    else if (key === "ArrowLeft") row.choose((row.cursor ?? 0) - 1);
    else if (key === "ArrowRight") row.choose((row.cursor ?? -1) + 1);
    else if (key !== " " || event.target !== controls.current) return;
    handled(event);
  }

  function onPaste(event: ClipboardEvent): void {
    if (!hasFocus()) return;
    row.paste(event.clipboardData?.getData("text") ?? "");
    typing.hadRefusal = false;
    handled(event);
  }

  // On the document, because browsers send a paste to the body unless a text field has the focus.
  useLayoutEffect(() => {
    document.addEventListener("paste", onPaste);
    document.addEventListener("keydown", onKeyDown);
    return () => {
      document.removeEventListener("paste", onPaste);
      document.removeEventListener("keydown", onKeyDown);
    };
  });
}

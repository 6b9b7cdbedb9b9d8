import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CodeRow } from "./use-code-row.ts";

/** On AZERTY the digit row gives `&é"'(` and M sits elsewhere: digits are read by place, letters by value. */
function typedColour({ key, code }: KeyboardEvent): string | undefined {
  return /^[a-z\d]$/i.test(key) ? key.toUpperCase() : /^Digit(\d)$/.exec(code)?.[1];
}

function editFor(event: KeyboardEvent, row: CodeRow): (() => void) | undefined {
  const colour = typedColour(event);
  if (colour) return () => row.place(colour);
  if (event.key === "Backspace" || event.key === "Delete") return row.erase;
  if (event.key === "ArrowLeft") return () => row.choose(Math.max(row.cursor, 0) - 1);
  if (event.key === "ArrowRight") return () => row.choose(row.cursor + 1);
  return undefined;
}

/** Typing and pasting work while the focus is anywhere on the board, and only then. */
export function useCodeKeys(controls: RefObject<HTMLElement | null>, row: CodeRow, submit: () => void): void {
  useLayoutEffect(() => {
    const board = controls.current?.closest(".play");
    const hasFocus = (): boolean => !!board?.contains(document.activeElement);

    function edit(event: Event, change: () => void): void {
      event.preventDefault();
      change();
      // Enter then submits, instead of pressing again whichever button was last clicked.
      controls.current?.focus({ preventScroll: true });
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (!hasFocus() || event.ctrlKey || event.metaKey || event.altKey) return;
      const change = editFor(event, row);
      if (change) edit(event, change);
      if (event.key !== "Enter") return;
      const focused = event.target as Element;
      const submits = focused.matches(".colour") ? row.isFull : !focused.matches("a, button, input, summary");
      if (submits || event.repeat) event.preventDefault();
      if (submits && !event.repeat) edit(event, submit);
    }

    function onPaste(event: ClipboardEvent): void {
      if (hasFocus()) edit(event, () => row.paste(event.clipboardData?.getData("text") ?? ""));
    }

    // Browsers send a paste to the body unless a text field has the focus.
    document.addEventListener("paste", onPaste);
    document.addEventListener("keydown", onKeyDown);
    return () => {
      document.removeEventListener("paste", onPaste);
      document.removeEventListener("keydown", onKeyDown);
    };
  });
}

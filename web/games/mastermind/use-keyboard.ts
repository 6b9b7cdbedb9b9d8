import { useLayoutEffect, useRef } from "preact/hooks";
import { type KeyPress, useTyping } from "../../ui/hooks.ts";
import type { InputProps } from "../kit.ts";
import type { Spot } from "./notes.ts";
import type { DraftEditor } from "./use-draft.ts";
import { ARROWS, type Pencil } from "./use-pencil.ts";
import { words } from "./words.ts";

/**
 * On AZERTY the digit row gives `&é"'(-` and M sits elsewhere: digits are read by place, and Latin letters by value.
 * A Russian or Arabic layout has no Latin letter, so there the place decides for letters too.
 */
function typedColour({ key, code }: KeyboardEvent, previousKey: string): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  if (/^[^\p{Script=Latin}\p{ASCII}]+$/u.test(key) && /^Key[A-Z]$/.test(code)) return code.at(-1);
  const isSeparator = key === "-" && /^[a-z]$/i.test(previousKey);
  return isSeparator ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** With the pencil, a peg of the current row is held and a played one is marked. An empty hole is for filling. */
export function tapPeg(spot: Spot, draft: DraftEditor, pencil: Pencil, rows: number): void {
  const letter = draft.letters[spot.slot]?.trim();
  if (spot.rank < rows) pencil.mark(spot);
  else if (pencil.isOn && letter) pencil.hold(spot.slot, letter);
  else draft.choose(spot.slot);
}

/** Whether Enter is for the row, rather than for the control that has the focus. */
function enterSubmits(reached: Element | undefined, draft: DraftEditor, pencil: Pencil): boolean {
  if (reached?.matches(".colour")) return draft.cursor === undefined && !pencil.isOn;
  if (reached?.matches(".slot[aria-current=true]")) return draft.isFull;
  return !reached?.matches("a, button");
}

export function useKeyboard(
  draft: DraftEditor,
  pencil: Pencil,
  props: InputProps<"mastermind">,
  focus: () => void,
): void {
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
    if (!enterSubmits(reached, draft, pencil)) return;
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
    const arrow = pencil.isOn && ARROWS[key];
    if (key === "*" || (key === "Escape" && pencil.isOn)) pencil.turn(!pencil.isOn);
    else if (arrow) pencil.move(...arrow);
    else if (key === " " && pencil.spot && !press.reached?.matches("a, button"))
      tapPeg(pencil.spot, draft, pencil, props.position.history.length);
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

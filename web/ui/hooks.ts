import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { takeFocus } from "../browser/surroundings.ts";
import type { Watch } from "../browser/watchers.ts";

/** Draws the component again after each change to something that lives outside Preact. */
export function useWatched(watch: Watch): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => watch(() => redraw()), [watch]);
}

/** Looks at the clock often rather than waiting for midnight: a timer stops while a computer sleeps. */
export function useClock<Value extends string | number>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setValue(read()), 1000);
    return () => clearInterval(timer);
  }, [read]);
  return value;
}

/** A ref for the element that should get the focus when its component appears. */
export function useFocus<Element extends HTMLElement>(): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => takeFocus(ref.current), []);
  return ref;
}

/** Long enough for a finger that was already on its way. */
const SETTLING_MS = 800;

/** The class for buttons that have just taken the place of a game's keys. They ignore taps at first. */
export function useSettling(): string {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled ? "" : "settling";
}

/** As long as a double click. */
const DOUBLE_PRESS_MS = 400;

export interface KeyPress {
  /** The element that has the focus, unless a click left it there: keys are then still for the game. */
  reached: Element | undefined;
  /** The same key again, held down or pressed twice in haste. */
  isEcho: boolean;
}

/** Hears keys and pastes wherever the focus is, so that a stray click never stops the typing. Dialogs keep theirs. */
export function useTyping(
  isOn: boolean,
  onKey: (event: KeyboardEvent, press: KeyPress) => void,
  onPaste?: (event: ClipboardEvent) => void,
): void {
  const latest = useRef<{ wasClick: boolean; press?: KeyboardEvent }>({ wasClick: false }).current;
  useLayoutEffect(() => {
    const isHeard = (): boolean => isOn && !document.querySelector("dialog[open]");
    function hearPointer(): void {
      latest.wasClick = true;
      latest.press = undefined;
    }
    function hearKey(event: KeyboardEvent): void {
      const { key, timeStamp, repeat, target } = event;
      const isQuick = latest.press?.key === key && timeStamp - latest.press.timeStamp < DOUBLE_PRESS_MS;
      latest.press = event;
      if (key === "Tab") latest.wasClick = false;
      if (!isHeard() || event.ctrlKey || event.metaKey || event.altKey) return;
      onKey(event, { reached: latest.wasClick ? undefined : (target as Element), isEcho: repeat || isQuick });
    }
    function hearPaste(event: ClipboardEvent): void {
      latest.press = undefined;
      if (isHeard()) onPaste?.(event);
    }
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("pointerdown", hearPointer, { signal });
    // Dictation fills a field with no key.
    document.addEventListener("input", () => delete latest.press, { signal });
    document.addEventListener("keydown", hearKey, { signal });
    document.addEventListener("paste", hearPaste, { signal });
    return () => listening.abort();
  });
}

/** Gives `undefined` if a request is already under way, or if the reply comes after its screen has gone. */
type Send = <Reply>(request: () => Promise<Reply>) => Promise<Reply | undefined>;

/** One request at a time, so that a double click or a held key acts once. */
export function useRequest(): Send {
  const state = useRef({ isBusy: false, isClosed: false }).current;
  useLayoutEffect(
    () => () => {
      state.isClosed = true;
    },
    [],
  );
  return async (request) => {
    if (state.isBusy) return undefined;
    state.isBusy = true;
    const reply = await request();
    state.isBusy = false;
    return state.isClosed ? undefined : reply;
  };
}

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

/** Hears keys and pastes wherever the focus is, so that a stray click never stops the typing. Dialogs keep theirs. */
export function useTyping(
  isOn: boolean,
  onKey: (event: KeyboardEvent) => void,
  onPaste: (event: ClipboardEvent) => void,
): void {
  useLayoutEffect(() => {
    const isHeard = (): boolean => isOn && !document.querySelector("dialog[open]");
    function hearKey(event: KeyboardEvent): void {
      if (isHeard() && !event.ctrlKey && !event.metaKey && !event.altKey) onKey(event);
    }
    function hearPaste(event: ClipboardEvent): void {
      if (isHeard()) onPaste(event);
    }
    document.addEventListener("keydown", hearKey);
    document.addEventListener("paste", hearPaste);
    return () => {
      document.removeEventListener("keydown", hearKey);
      document.removeEventListener("paste", hearPaste);
    };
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

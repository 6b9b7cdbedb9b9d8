import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeFocus } from "../browser/surroundings.ts";

/** A ref for the element that should get the focus when its component appears. */
export function useFocus<Element extends HTMLElement>(): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => takeFocus(ref.current), []);
  return ref;
}

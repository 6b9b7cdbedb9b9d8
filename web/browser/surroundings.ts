import { isRecord, parseJson } from "../../worker/core/json.ts";
import { readSetup, type Setup } from "../../worker/core/setup.ts";

/** Inside another site's page, whichever of our addresses it framed. */
export const isFramed: boolean = window.parent !== window;

/** At `/embed`, which has no links to the rest of the site. */
export const isEmbed: boolean = /^\/embed\/?$/.test(location.pathname);

/** An iPad says that it is a Mac, but a Mac has no touch screen. */
export const isAppleTouch = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const siteOrigin: string = location.origin;

/** This frame's rank in each of the pages around it, from the outermost. Empty outside a frame. */
export function frameRanks(frame: Window = window): number[] {
  const host = frame.parent;
  if (host === frame) return [];
  const rank = Array.from({ length: host.length }, (_, rank) => host[rank]).indexOf(frame);
  return [...frameRanks(host), rank];
}

/** The rules of a challenge, if the Worker made this page for it. They let the board show before any reply. */
export function setupInPage(challenge: string): Setup | undefined {
  const data = parseJson(document.querySelector<HTMLMetaElement>("meta[name=challenge]")?.content ?? "");
  if (!isRecord(data) || data.challenge !== challenge || !isRecord(data.rules)) return undefined;
  const setup = readSetup({ game: String(data.game), rules: data.rules });
  return setup.ok ? setup.value : undefined;
}

/** Moves the focus to what has just appeared, unless that would take it from a host page or scroll one. */
export function takeFocus(element: HTMLElement | null): void {
  if (!isFramed || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Scrolls as little as it takes to show an element. Unlike `scrollIntoView`, it never scrolls a host page. */
export function reveal(element: Element): void {
  const scroller = element.closest("dialog");
  const { top, bottom } = element.getBoundingClientRect();
  const view = scroller?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
  (scroller ?? window).scrollBy(0, Math.min(top - view.top, Math.max(0, bottom + 8 - view.bottom)));
}

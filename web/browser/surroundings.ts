/** Inside another site's page, whichever of our addresses it framed. */
export const isFramed: boolean = window.parent !== window;

/** At `/embed`, which has no header and no footer. */
export const isEmbed: boolean = location.pathname.startsWith("/embed");

/** This frame's rank in its host page. Frames share their storage, and this tells them apart. */
export function frameRank(): number {
  for (let rank = 0; rank < parent.length; rank++) if (parent[rank] === window) return rank;
  return -1;
}

/** Moves the focus to what has just appeared, unless that would take it from a host page or scroll one. */
export function takeFocus(element: HTMLElement | null): void {
  if (!isFramed || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Scrolls down to an element. Unlike `scrollIntoView`, it never scrolls a host page. */
export function reveal(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  scrollBy(0, Math.max(0, Math.min(top, bottom + 8 - innerHeight)));
}

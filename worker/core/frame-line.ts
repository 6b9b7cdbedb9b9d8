import type { Setup } from "./setup.ts";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}

const AROUND_ROWS_PX = 340;
const ROW_PX = 36;
const LEAST_HEIGHT_PX = 480;
const MOST_HEIGHT_PX = 600;

/** The height that a game asks for. The board scales to it, and a phone still shows the whole frame at once. */
export function frameHeight(setup: Setup | undefined): number {
  const wanted = AROUND_ROWS_PX + (setup?.rules.tries ?? Infinity) * ROW_PX;
  return Math.min(MOST_HEIGHT_PX, Math.max(LEAST_HEIGHT_PX, wanted));
}

export interface Frame {
  src: string;
  title: string;
  width: number | "100%";
  height: number;
}

/** A browser makes a frame opaque if its colour scheme is not that of the page inside, as on a dark site. */
const STYLE = "border:0;color-scheme:normal";

export function frameLine(frame: Frame): string {
  const attributes = Object.entries({ ...frame, style: STYLE, allow: "clipboard-write; web-share" });
  return `<iframe ${attributes.map(([name, value]) => `${name}="${escapeHtml(String(value))}"`).join(" ")}></iframe>`;
}

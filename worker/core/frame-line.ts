import type { Setup } from "./setup.ts";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}

const AROUND_ROWS_PX = 420;
const ROW_PX = 36;
const LEAST_HEIGHT_PX = 600;

/** Holds a whole game of up to twelve rows, for the hosts that never resize a frame. */
export function frameHeight(setup: Setup | undefined): number {
  const rows = Math.min(setup?.rules.tries ?? 10, 12);
  return Math.max(LEAST_HEIGHT_PX, AROUND_ROWS_PX + rows * ROW_PX);
}

export interface Frame {
  src: string;
  title: string;
  width: number | "100%";
  height: number;
}

export function frameLine(frame: Frame): string {
  const attributes = Object.entries({ ...frame, style: "border:0", allow: "clipboard-write; web-share" });
  return `<iframe ${attributes.map(([name, value]) => `${name}="${escapeHtml(String(value))}"`).join(" ")}></iframe>`;
}

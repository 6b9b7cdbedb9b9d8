import type { VNode } from "preact";

const [RED, INK] = ["#ff6b7d", "#241c56"];

export function DemonFace({ isBeaten }: { isBeaten?: boolean }): VNode {
  const face = isBeaten
    ? "m12 19 5 5m0-5-5 5m11-5 5 5m0-5-5 5M14 32q6-5 12 0"
    : "m11 19 6 3m12-3-6 3M12.5 28q7.5 7 15 0";
  return (
    <svg class="demon-face" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M5 2l10 8a16 16 0 0 1 10 0l10-8-2 14a15 15 0 1 1-26 0z" fill={RED} />
      <path d={face} fill="none" stroke={INK} stroke-width="2.6" stroke-linecap="round" />
    </svg>
  );
}

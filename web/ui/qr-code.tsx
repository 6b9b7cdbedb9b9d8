import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { siteOrigin } from "../browser/surroundings.ts";
import { declareWords } from "../text/language.ts";
import "./qr-code.css";

const words = declareWords(
  {
    qrCode: "QR code du lien",
    onlyHere:
      "Cette adresse ne s’ouvre que sur cet ordinateur. Pour vos élèves, utilisez celle du site publié.",
  },
  {
    qrCode: "QR code of the link",
    onlyHere: "This address opens only on this computer. For your pupils, use that of the published site.",
  },
);

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ link }: { link: string }): VNode {
  const code = useMemo(() => generate(link), [link]);
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      role="img"
      aria-label={words().qrCode}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={toSvgPath(code)} />
    </svg>
  );
}

/** Warns a teacher who is about to hand out an address that no pupil can open. */
export function OnlyHere(): VNode | null {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(siteOrigin).hostname);
  return isLoopback ? <p class="error">{words().onlyHere}</p> : null;
}

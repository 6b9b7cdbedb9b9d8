import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useText } from "../text/language.ts";
import { Button } from "./button.tsx";
import { builderWords } from "../features/builder/words.ts";

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Black on white in both themes, since many scanners cannot read a reversed code. */
export function QrCode({ link, title }: { link: string; title: string }): VNode {
  const words = builderWords[useText().lang];
  const dialog = useRef<HTMLDialogElement>(null);
  const code = useMemo(() => generate(link), [link]);
  const side = code.size + 2 * QUIET_ZONE;
  const picture = (
    <svg
      class="qr"
      role="img"
      aria-label={words.qrCode}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={toSvgPath(code)} />
    </svg>
  );
  return (
    <div class="actions">
      {picture}
      <Button onPress={() => dialog.current?.showModal()}>{words.enlarge}</Button>
      <dialog ref={dialog} class="projected" aria-label={words.qrCode}>
        {picture}
        <div>
          <h2>{title}</h2>
          <Button onPress={() => dialog.current?.close()}>{words.close}</Button>
        </div>
      </dialog>
    </div>
  );
}

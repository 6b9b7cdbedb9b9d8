import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Delivery } from "../browser/deliver.ts";
import { reveal, takeFocus } from "../browser/surroundings.ts";
import { sharingWords } from "../table/sharing/words.ts";
import { useText } from "../text/language.ts";
import "../table/sharing/sharing.css";

/** One press of a share or copy button. */
export interface Attempt {
  content: string;
  delivery: Delivery;
}

interface CopyBoxProps {
  label: string;
  content: string;
  rows: number;
  attempt: Attempt | undefined;
}

/** Text to take away. It selects itself when the clipboard has refused it. */
export function CopyBox({ label, content, rows, attempt }: CopyBoxProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (attempt?.delivery !== "byHand" || !box.current) return;
    takeFocus(box.current);
    box.current.select();
    reveal(box.current);
  }, [attempt]);
  return <textarea ref={box} class="copy-box" readOnly aria-label={label} rows={rows} value={content} />;
}

export function DeliveryStatus({ attempt }: { attempt: Attempt | undefined }): VNode {
  const words = sharingWords[useText().lang];
  return (
    <p role="status" class={`delivery ${attempt?.delivery}`}>
      {attempt?.delivery === "copied" && words.copied}
      {attempt?.delivery === "byHand" && words.copyByHand}
    </p>
  );
}

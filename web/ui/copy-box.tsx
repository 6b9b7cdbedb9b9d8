import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy, type Delivery } from "../browser/deliver.ts";
import { reveal, takeFocus } from "../browser/surroundings.ts";
import { Button } from "./button.tsx";
import { Live } from "./live.tsx";
import { words } from "./words.ts";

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
function CopyBox({ label, content, rows, attempt }: CopyBoxProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  // Not a layout effect: a dialog around it must have opened, and taken the focus, first.
  useEffect(() => {
    if (attempt?.delivery !== "byHand" || !box.current) return;
    takeFocus(box.current);
    box.current.select();
    reveal(box.current);
  }, [attempt]);
  return <textarea ref={box} class="copy-box" readOnly aria-label={label} rows={rows} value={content} />;
}

function DeliveryStatus({ attempt }: { attempt: Attempt | undefined }): VNode {
  return (
    <p role="status" class={`delivery ${attempt?.delivery ?? ""}`}>
      {attempt?.delivery === "copied" && <Live>{words().copied}</Live>}
      {attempt?.delivery === "byHand" && <Live>{words().copyByHand}</Live>}
    </p>
  );
}

interface CopyableProps extends Omit<CopyBoxProps, "attempt"> {
  action: string;
  /** One that was made before the text showed. */
  first?: Attempt;
}

export function Copyable({ action, first, ...box }: CopyableProps): VNode {
  const { content } = box;
  const [lastAttempt, setAttempt] = useState(first);
  // « Copié » must not stay beside a text that has changed since.
  const attempt = lastAttempt?.content === content ? lastAttempt : undefined;
  return (
    <div>
      <div class="copy-line">
        <Button onPress={async () => setAttempt({ content, delivery: await copy(content) })}>{action}</Button>
        <DeliveryStatus attempt={attempt} />
      </div>
      <CopyBox {...box} attempt={attempt} />
    </div>
  );
}

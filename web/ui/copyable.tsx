import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../browser/deliver.ts";
import { Button } from "./button.tsx";
import { type Attempt, CopyBox, DeliveryStatus } from "./copy-box.tsx";

interface CopyableProps {
  label: string;
  action: string;
  content: string;
  rows: number;
}

export function Copyable({ label, action, content, rows }: CopyableProps): VNode {
  const [lastAttempt, setAttempt] = useState<Attempt>();
  // « Copié » must not stay beside a text that has changed since.
  const attempt = lastAttempt?.content === content ? lastAttempt : undefined;
  return (
    <div>
      <div class="actions">
        <Button onPress={async () => setAttempt({ content, delivery: await copy(content) })}>{action}</Button>
        <DeliveryStatus attempt={attempt} />
      </div>
      <CopyBox label={label} content={content} rows={rows} attempt={attempt} />
    </div>
  );
}

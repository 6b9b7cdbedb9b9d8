import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { type Attempt, CopyBox, DeliveryStatus } from "./copy-box.tsx";
import { copy } from "./deliver.ts";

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

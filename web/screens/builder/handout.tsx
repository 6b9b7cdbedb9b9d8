import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Frame, frameLine } from "../../../worker/core/frame-line.ts";
import { Button } from "../../parts/button.tsx";
import { type Attempt, CopyBox, DeliveryStatus } from "../../sharing/copy-box.tsx";
import { copy } from "../../sharing/deliver.ts";
import { builderWords } from "../../text/builder.ts";
import { useText } from "../../text/use-text.ts";
import { QrCode } from "./qr-code.tsx";

const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

interface CopyableProps {
  label: string;
  action: string;
  content: string;
  rows: number;
}

function Copyable({ label, action, content, rows }: CopyableProps): VNode {
  const [lastAttempt, setAttempt] = useState<Attempt>();
  // « Copié » must not stay beside a link that has changed since.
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

/** The three ways to hand a game to a class. */
export function Handout({ link, frame }: { link: string; frame: Frame }): VNode {
  const words = builderWords[useText().lang];
  return (
    <>
      <h3>{frame.title}</h3>
      {IS_LOOPBACK && <p class="error">{words.onlyHere}</p>}
      <Copyable label={words.link} action={words.copyLink} content={link} rows={2} />
      <Copyable label={words.frameLine} action={words.copyFrameLine} content={frameLine(frame)} rows={4} />
      <QrCode link={link} title={frame.title} />
    </>
  );
}

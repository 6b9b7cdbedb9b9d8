import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Frame, frameLine } from "../../../worker/core/frame-line.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Live } from "../../ui/live.tsx";
import { OnlyHere, QrCode } from "../../ui/qr-code.tsx";
import { words } from "./words.ts";

/** The three ways to hand a game to a class. */
export function Handout({ link, frame }: { link: string; frame: Frame }): VNode {
  const [isProjected, setProjected] = useState(false);
  return (
    <>
      <h3>
        <Live>{frame.title}</Live>
      </h3>
      <OnlyHere />
      <Copyable label={words().link} action={words().copyLink} content={link} rows={2} />
      <Copyable
        label={words().frameLine}
        action={words().copyFrameLine}
        content={frameLine(frame)}
        rows={4}
      />
      <div class="copy-line">
        <QrCode link={link} />
        <Button onPress={() => setProjected(true)}>{words().enlarge}</Button>
      </div>
      {isProjected && (
        <Dialog class="projected" title={frame.title} onClose={() => setProjected(false)}>
          <QrCode link={link} />
        </Dialog>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { takeFocus } from "../surroundings.ts";
import { useText } from "../text/use-text.ts";
import { Button } from "./button.tsx";

/** Asks in place: a sandboxed frame blocks `confirm`, and a dialog in a tall frame may open out of view. */
export function GiveUp({ onConfirm }: { onConfirm(): void }): VNode {
  const text = useText();
  const [isAsking, setAsking] = useState<boolean>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsking !== undefined) takeFocus(root.current?.querySelector("button") ?? null);
  }, [isAsking]);

  return (
    <div ref={root}>
      {isAsking ? (
        <fieldset class="actions">
          <legend>{text.confirmGiveUp}</legend>
          <Button onPress={() => setAsking(false)}>{text.keepPlaying}</Button>
          <Button class="button danger" onPress={onConfirm}>
            {text.reallyGiveUp}
          </Button>
        </fieldset>
      ) : (
        <Button onPress={() => setAsking(true)}>{text.giveUp}</Button>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { eraseEverything } from "../browser/storage.ts";
import { reveal, takeFocus } from "../browser/surroundings.ts";
import { Button } from "./button.tsx";
import { words } from "./words.ts";

interface ConfirmProps {
  label: string;
  question: string;
  yes: string;
  onConfirm(): void;
}

/** Asks in place: a sandboxed frame blocks `confirm`, and a dialog in a tall frame may open out of view. */
export function Confirm({ label, question, yes, onConfirm }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState<boolean>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsking === undefined || !root.current) return;
    takeFocus(root.current.querySelector("button"));
    reveal(root.current);
  }, [isAsking]);

  return (
    <div ref={root} class="actions">
      {isAsking ? (
        <fieldset class="actions" onKeyDown={({ key }) => key === "Escape" && setAsking(false)}>
          <legend>{question}</legend>
          <Button onPress={() => setAsking(false)}>{words().cancel}</Button>
          <Button class="button danger" onPress={onConfirm}>
            {yes}
          </Button>
        </fieldset>
      ) : (
        <Button onPress={() => setAsking(true)}>{label}</Button>
      )}
    </div>
  );
}

export function EraseData(): VNode {
  const { erase, confirmErase, reallyErase } = words();
  return <Confirm label={erase} question={confirmErase} yes={reallyErase} onConfirm={eraseEverything} />;
}

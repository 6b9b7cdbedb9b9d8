import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reveal, takeFocus } from "../browser/surroundings.ts";
import { Button } from "./button.tsx";

interface ConfirmProps {
  label: string;
  question: string;
  no: string;
  yes: string;
  onConfirm(): void;
}

/** Asks in place: a sandboxed frame blocks `confirm`, and a dialog in a tall frame may open out of view. */
export function Confirm({ label, question, no, yes, onConfirm }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState<boolean>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsking === undefined || !root.current) return;
    takeFocus(root.current.querySelector("button"));
    reveal(root.current);
  }, [isAsking]);

  function confirm(): void {
    setAsking(false);
    onConfirm();
  }

  return (
    <div ref={root}>
      {isAsking ? (
        <fieldset class="actions" onKeyDown={({ key }) => key === "Escape" && setAsking(false)}>
          <legend>{question}</legend>
          <Button onPress={() => setAsking(false)}>{no}</Button>
          <Button class="button danger" onPress={confirm}>
            {yes}
          </Button>
        </fieldset>
      ) : (
        <Button onPress={() => setAsking(true)}>{label}</Button>
      )}
    </div>
  );
}

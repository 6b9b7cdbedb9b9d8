import type { VNode } from "preact";
import type { View } from "../../worker/core/protocol.ts";
import { kitOf } from "../games/kits.ts";
import { Dialog } from "../ui/dialog.tsx";
import { words } from "./words.ts";

/** How one row of a finished game earned its clue. */
export function ExplainedRow({
  view,
  rank,
  onClose,
}: {
  view: View;
  rank: number;
  onClose(): void;
}): VNode | null {
  const { Explanation, explain } = kitOf(view.game);
  const [guess, secret] = [view.history[rank]?.guess, view.secret];
  if (!Explanation || guess === undefined || secret === undefined) return null;
  return (
    <Dialog title={words().explainRow(rank + 1)} onClose={onClose}>
      <Explanation guess={guess} secret={secret} />
      <ul>
        {explain?.(guess, secret).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Dialog>
  );
}

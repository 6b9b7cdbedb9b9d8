import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../worker/core/protocol.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Tick } from "../../ui/fields.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import type { Notice } from "../notice.ts";

const Hint = onDemand(async () => (await import("./hint.tsx")).Hint);
const Watch = onDemand(async () => (await import("./hint.tsx")).Watch);

/** Looks at a guess before it is sent, and may hold it back with a warning. */
export type Guard = (draft: string) => Notice | undefined;

export interface CoachProps {
  view: View;
  guard: RefObject<Guard | null>;
  onHint(): void;
  onDraft(draft: string): void;
}

/** The coach's two switches. Nothing more is loaded, or said, until one is used. */
export function CoachTools(props: CoachProps): VNode {
  const text = useText();
  const { token } = props.view;
  const [asked, setAsked] = useState({ token, times: 0 });
  const [isWatched, setWatched] = useState(false);
  const times = asked.token === token ? asked.times : 0;
  return (
    <>
      <Button onPress={() => setAsked({ token, times: times + 1 })}>{text.hint}</Button>
      <Tick label={text.warnMe} isChecked={isWatched} onChange={setWatched} />
      <div class="coach" role="status">
        {times > 0 && <Hint {...props} givesGuess={times > 1} />}
        {isWatched && <Watch {...props} />}
      </div>
    </>
  );
}

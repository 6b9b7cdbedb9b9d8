import type { VNode } from "preact";
import type { Thought } from "../../games/kit.ts";
import "./puzzle.css";

/** A figure stays on one line with the row or the slot that it names, or else with what it counts. */
const bound = (text = ""): string =>
  text.replace(/(?:ligne|case|row|slot)s? \d|\d /gi, (pair) => pair.replace(" ", "\u00a0"));

export function ThoughtText({ supposing, reason, conclusion }: Thought): VNode {
  return (
    // A translating browser must get a new element for each new text.
    <p key={`${reason}${conclusion}`} class="thought">
      {supposing && <i>{bound(supposing)}</i>} {bound(reason)} {conclusion && <b>{bound(conclusion)}</b>}
    </p>
  );
}

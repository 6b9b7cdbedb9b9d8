import type { VNode } from "preact";
import type { Thought } from "../../games/kit.ts";
import "./puzzle.css";

export function ThoughtText({ supposing, reason, conclusion }: Thought): VNode {
  return (
    // A translating browser must get a new element for each new text.
    <p key={`${reason}${conclusion}`} class="thought">
      {supposing && <i>{supposing}</i>} {reason} {conclusion && <b>{conclusion}</b>}
    </p>
  );
}

import type { VNode } from "preact";
import type { Setup } from "../../worker/core/setup.ts";
import { textOf } from "../games/boards.ts";
import { useText } from "../text/language.ts";

export function Rules({ setup, isOpen }: { setup: Setup; isOpen: boolean }): VNode {
  const text = useText();
  return (
    <details class="rules" open={isOpen}>
      <summary>{text.rules}</summary>
      <ul>
        {textOf(setup.game, text)
          .rules(setup.rules)
          .map((line) => (
            <li key={line}>{line}</li>
          ))}
      </ul>
    </details>
  );
}

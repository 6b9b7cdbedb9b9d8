import type { VNode } from "preact";
import type { Setup } from "../../worker/core/setup.ts";
import { kitOf } from "../games/kits.ts";

/** What « ? » says: the rules, then how to use the screen, which by default is the game's own board. */
export function RulesList({
  setup: { game, rules },
  help,
}: {
  setup: Setup;
  help: string[] | undefined;
}): VNode {
  const words = kitOf(game).words();
  return (
    <ul>
      {[...words.rules(rules), ...(help ?? words.help)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

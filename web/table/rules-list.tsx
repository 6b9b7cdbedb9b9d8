import type { VNode } from "preact";
import type { Setup } from "../../worker/core/setup.ts";
import { kitOf } from "../games/kits.ts";
import { Button } from "../ui/button.tsx";
import { words } from "./words.ts";

interface RulesListProps {
  setup: Setup;
  /** How to use the screen. */
  help: string[];
  keyboardHelp: string[];
  onLearn: (() => void) | undefined;
}

const items = (lines: string[], name?: string): VNode[] =>
  lines.map((line) => (
    <li key={line} class={name}>
      {line}
    </li>
  ));

/** What « ? » says: one example, the rules, then how to use the screen. */
export function RulesList({ setup: { game, rules }, help, keyboardHelp, onLearn }: RulesListProps): VNode {
  const kit = kitOf(game);
  const gameWords = kit.words();
  return (
    <>
      <kit.Example rules={rules} />
      <ul>{items(gameWords.rules(rules))}</ul>
      {onLearn && kit.lesson && <Button onPress={onLearn}>{words().learnInTwoMinutes}</Button>}
      <ul class="quiet">
        {gameWords.boardHelp && <li>{gameWords.boardHelp}</li>}
        {items(help)}
        {items(keyboardHelp, "for-keyboard")}
      </ul>
    </>
  );
}

import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameName } from "../../../worker/core/games/registry.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { NavigationContext } from "../../browser/navigation.ts";
import { reveal, takeFocus } from "../../browser/surroundings.ts";
import { RulesForm, readTypedRules, type TypedRules, typedRulesOf } from "../../games/rules-form.tsx";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { menuWords } from "./words.ts";

export function CustomGame({ game }: { game: GameName }): VNode {
  const text = useText();
  const words = menuWords[text.lang];
  const { address, go } = useContext(NavigationContext);
  const [typed, setTyped] = useState(() => typedRulesOf(defaultSetup(game)));
  const [refusals, setRefusals] = useState<Refusal[]>([]);

  function change(next: TypedRules): void {
    setTyped(next);
    setRefusals(refusals.filter(({ field = "" }) => next[field] === typed[field]));
  }

  function play(): void {
    const setup = readTypedRules(game, typed);
    if (setup.ok) {
      go({ ...address, target: { kind: "fresh", setup: setup.value } });
    } else {
      setRefusals(setup.error);
      takeFocus(document.getElementById(`${game}-${setup.error[0]?.field}`));
    }
  }

  return (
    <details class="custom" onToggle={(event) => reveal(event.currentTarget)}>
      <summary class="choice">
        <b>{text.names.custom}</b> <span>{words.ownRules}</span>
      </summary>
      <RulesForm game={game} typed={typed} refusals={refusals} onChange={change} onSubmit={play} />
      <Button class="button primary" onPress={play}>
        {words.play}
      </Button>
    </details>
  );
}

import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { GameName } from "../../worker/core/games/registry.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import { defaultSetup } from "../../worker/core/setup.ts";
import { NavigationContext } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { RulesForm, readTypedRules, typedRulesOf } from "../parts/rules-form.tsx";
import { takeFocus } from "../surroundings.ts";
import { fr as words } from "../text/menu/fr.ts";
import { useText } from "../text/use-text.ts";

export function CustomGame({ game }: { game: GameName }): VNode {
  const text = useText();
  const { address, go } = useContext(NavigationContext);
  const [typed, setTyped] = useState(() => typedRulesOf(defaultSetup(game)));
  const [refusals, setRefusals] = useState<Refusal[]>([]);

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
    <details class="custom">
      <summary class="choice">
        <b>{text.custom}</b> <span>{words.ownRules}</span>
      </summary>
      <RulesForm game={game} typed={typed} refusals={refusals} onChange={setTyped} onSubmit={play} />
      <Button class="button primary" onPress={play}>
        {words.play}
      </Button>
    </details>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameName } from "../../../worker/core/games/registry.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { currentVisit, go } from "../../browser/navigation.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { kitOf } from "../../games/kits.ts";
import {
  RulesForm,
  readTypedRules,
  sayTries,
  type TypedRules,
  typedRulesOf,
} from "../../games/rules-form.tsx";
import { useKeptForm } from "../../saves/forms.ts";
import { Button } from "../../ui/button.tsx";
import { words } from "./words.ts";

export function CustomGame({ game }: { game: GameName }): VNode {
  const [fields, keep] = useKeptForm(`custom:${game}`);
  const { usualTries } = kitOf(game);
  const { lastSetup } = currentVisit();
  // Until the player has rules of their own, the form starts from those just played.
  const isUntouched = Object.keys(fields).length === 0;
  const defaults = typedRulesOf(isUntouched && lastSetup?.game === game ? lastSetup : defaultSetup(game));
  const typed = { ...defaults, ...fields };
  const change = (changed: TypedRules): void => keep({ ...typed, ...changed });
  const hasUsualTries = typed.tries === `${usualTries}`;
  // Turning the limit off must change something, even if the form started from it.
  const otherTries = defaults.tries === typed.tries ? "" : (defaults.tries ?? "");
  const setup = readTypedRules(game, typed);
  // Errors wait for a first attempt. From then on they follow the fields, so one that is mended goes at once.
  const [attempts, setAttempts] = useState(0);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeFocus(form.current?.querySelector("[aria-invalid=true]") ?? null), [attempts]);

  function play(): void {
    if (setup.ok) go({ kind: "ordinary", setup: setup.value });
    else setAttempts(attempts + 1);
  }

  const refusals = attempts > 0 && !setup.ok ? setup.error : [];
  return (
    <div ref={form} class="fields">
      <RulesForm game={game} typed={typed} refusals={refusals} onChange={change} onSubmit={play} />
      <div class="actions">
        {usualTries && (
          <Button
            aria-pressed={hasUsualTries}
            onPress={() => change({ tries: hasUsualTries ? otherTries : `${usualTries}` })}
          >
            {words().limitTo(sayTries(usualTries))}
          </Button>
        )}
        <Button class="button primary" onPress={play}>
          {words().play}
        </Button>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameName } from "../../../worker/core/games/registry.ts";
import { defaultSetup, type Setup } from "../../../worker/core/setup.ts";
import { go } from "../../browser/navigation.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { RulesForm, readTypedRules, sayTries, typedRulesOf } from "../../games/rules-form.tsx";
import { keepForm, useKeptForm } from "../../saves/forms.ts";
import { Button } from "../../ui/button.tsx";
import { words } from "./words.ts";

/** The limit that courses most often set: halving finds any number from 1 to 100 in seven tries. */
const USUAL_TRIES = 7;

const formName = (game: GameName): string => `custom:${game}`;

export function startCustomFrom(setup: Setup): void {
  keepForm(formName(setup.game), typedRulesOf(setup));
}

export function CustomGame({ game }: { game: GameName }): VNode {
  const [fields, change] = useKeptForm(formName(game));
  const defaults = typedRulesOf(defaultSetup(game));
  const typed = { ...defaults, ...fields };
  const hasUsualTries = typed.tries === `${USUAL_TRIES}`;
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
        <Button
          aria-pressed={hasUsualTries}
          onPress={() => change({ tries: hasUsualTries ? (defaults.tries ?? "") : `${USUAL_TRIES}` })}
        >
          {sayTries(USUAL_TRIES)}
        </Button>
        <Button class="button primary" onPress={play}>
          {words().play}
        </Button>
      </div>
    </div>
  );
}

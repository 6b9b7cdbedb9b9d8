import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import { isOneOf } from "../../../worker/core/json.ts";
import { MESSAGES, sentenceFor } from "../../../worker/core/messages/explain.ts";
import { accept } from "../../../worker/core/result.ts";
import { presetNamesOf, presetOf, presetSetup, type Setup } from "../../../worker/core/setup.ts";
import { reveal, takeFocus } from "../../browser/surroundings.ts";
import { kitOf } from "../../games/kits.ts";
import type { RefereeKit } from "../../games/referees.ts";
import { presetOptions, RulesForm, readTypedRules, typedRulesOf } from "../../games/rules-form.tsx";
import { type Fields, useKeptForm } from "../../saves/forms.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { AS_TYPED, Select, TextField } from "../../ui/fields.tsx";
import { Live } from "../../ui/live.tsx";
import { Outcome } from "./outcome.tsx";
import { readLines } from "./read-lines.ts";
import { words } from "./words.ts";

const CUSTOM = "custom";

/** The rules are filled in for a preset too, so that « Personnalisé » starts from it. */
const fieldsFor = (setup: Setup): Fields => ({ preset: presetOf(setup) ?? CUSTOM, ...typedRulesOf(setup) });

function GuessesField({ value, onType }: { value: string; onType(value: string): void }): VNode {
  const id = useId();
  return (
    <div class="field guesses-field">
      <label for={id}>{words().guessesField}</label>
      <textarea
        id={id}
        rows={4}
        {...AS_TYPED}
        translate={false}
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </div>
  );
}

interface TryOutProps {
  game: GameName;
  kit: RefereeKit<GameName>;
  typedSecret: string;
  onSecret(typed: string): void;
}

/** The pupil types a secret and some guesses. The outcome follows as they type. */
export function TryOut({ game, kit, typedSecret, onSecret }: TryOutProps): VNode {
  const [kept, keep] = useKeptForm(`referee:${game}`);
  const exampleFields = fieldsFor({ game, rules: kit.example.rules });
  const fields = { ...exampleFields, ...kept };
  const preset = isOneOf(presetNamesOf(game), fields.preset) ? fields.preset : undefined;
  const setup = preset ? accept(presetSetup(game, preset)) : readTypedRules(game, fields);
  const secret = setup.ok ? gameNamed(game).readSecret(typedSecret, setup.value.rules) : undefined;
  const { guesses: typedGuesses = "" } = fields;
  const lines = setup.ok ? readLines(typedGuesses, setup.value) : [];

  // What may be only half typed is no error until the pupil asks for the result.
  const [asks, setAsks] = useState(0);
  const isHalfTyped = asks === 0 && lines.at(-1)?.read.ok === false && !/\n\s*$/.test(typedGuesses);
  const panel = useRef<HTMLDivElement>(null);
  const result = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (asks === 0) return;
    const shown = panel.current?.querySelector<HTMLElement>("[aria-invalid=true]") ?? result.current;
    takeFocus(shown);
    if (shown) reveal(shown);
  }, [asks]);
  const ask = (): void => setAsks(asks + 1);

  function change(changed: Fields): void {
    keep(changed);
    setAsks(0);
  }

  function typeSecret(typed: string): void {
    onSecret(typed);
    setAsks(0);
  }

  function choosePreset(chosen: string): void {
    change(isOneOf(presetNamesOf(game), chosen) ? fieldsFor(presetSetup(game, chosen)) : { preset: CUSTOM });
  }

  function showExample(): void {
    keep({ ...exampleFields, guesses: kit.example.guesses.join("\n") });
    onSecret(String(kit.example.secret));
    ask();
  }

  function secretError(): string | undefined {
    if (asks === 0 || !secret || secret.ok) return undefined;
    return typedSecret.trim() === "" ? words().noSecret : sentenceFor(secret.error, language());
  }

  return (
    <div ref={panel} class="try-out">
      <div class="fields">
        <Select
          label={words().preset}
          value={preset ?? CUSTOM}
          options={[...presetOptions(game), [CUSTOM, MESSAGES[language()].names.custom]]}
          onChange={choosePreset}
        />
        {!preset && (
          <RulesForm
            game={game}
            typed={fields}
            refusals={setup.ok ? [] : setup.error}
            onChange={change}
            onSubmit={ask}
          />
        )}
        <TextField
          label={words().secret}
          value={typedSecret}
          error={secretError()}
          help={setup.ok ? kitOf(game).words().secretHelp(setup.value.rules) : undefined}
          onType={typeSecret}
          onSubmit={ask}
        />
        <GuessesField value={typedGuesses} onType={(typed) => change({ guesses: typed })} />
        <div class="actions">
          <Button class="button primary" onPress={ask}>
            {words().showResult}
          </Button>
          <Button onPress={showExample}>{words().example}</Button>
        </div>
      </div>
      <section ref={result} class="right-result" tabIndex={-1} aria-label={words().resultTitle}>
        <h3>{words().resultTitle}</h3>
        {setup.ok && secret?.ok ? (
          <Outcome
            kit={kit}
            setup={setup.value}
            secret={secret.value}
            lines={isHalfTyped ? lines.slice(0, -1) : lines}
          />
        ) : (
          <p class="quiet">
            <Live>{setup.ok ? words().waitingForSecret : words().waitingForRules}</Live>
          </p>
        )}
      </section>
    </div>
  );
}

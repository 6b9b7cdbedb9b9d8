import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { isOneOf } from "../../../worker/core/json.ts";
import { MESSAGES, sentenceFor } from "../../../worker/core/messages/explain.ts";
import { excerpt } from "../../../worker/core/refusal.ts";
import { accept } from "../../../worker/core/result.ts";
import { presetNamesOf, presetOf, presetSetup, type Setup } from "../../../worker/core/setup.ts";
import { reveal, takeFocus } from "../../browser/surroundings.ts";
import { kitOf } from "../../games/kits.ts";
import { presetOptions, RulesForm, readTypedRules, typedRulesOf } from "../../games/rules-form.tsx";
import { type Fields, useKeptForm } from "../../saves/forms.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { AS_TYPED, Select, TextField } from "../../ui/fields.tsx";
import { Alert, Live } from "../../ui/live.tsx";
import { type GameProps, Outcome } from "./outcome.tsx";
import { type Fault, readGuesses } from "./read-guesses.ts";
import { words } from "./words.ts";

const CUSTOM = "custom";

/** The rules are filled in for a preset too, so that « Personnalisé » starts from it. */
const fieldsFor = (setup: Setup): Fields => ({ preset: presetOf(setup) ?? CUSTOM, ...typedRulesOf(setup) });

function sayFault({ rank, typed, refusal }: Fault): string {
  return `${words().badGuess(rank + 1, excerpt(typed))} ${sentenceFor(refusal, language())}`;
}

interface GuessesFieldProps {
  value: string;
  error: string | undefined;
  onType(value: string): void;
}

function GuessesField({ value, error, onType }: GuessesFieldProps): VNode {
  const id = useId();
  return (
    <div class="field guesses-field">
      <label for={id}>{words().guessesField}</label>
      <textarea
        id={id}
        rows={4}
        {...AS_TYPED}
        translate={false}
        aria-describedby={`${id}-error`}
        aria-invalid={!!error}
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <Alert id={`${id}-error`}>{error}</Alert>
    </div>
  );
}

interface TryOutProps extends GameProps {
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
  const { guesses, fault } = setup.ok ? readGuesses(fields.guesses ?? "", setup.value) : { guesses: [] };

  // What may be only half typed is no error until the pupil asks for the result.
  const [asks, setAsks] = useState(0);
  const panel = useRef<HTMLElement>(null);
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
    <section ref={panel} class="panel try-out">
      <div class="fields">
        <h2>{words().tryTitle}</h2>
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
        <GuessesField
          value={fields.guesses ?? ""}
          error={fault && (asks > 0 || !fault.isLast) ? sayFault(fault) : undefined}
          onType={(typed) => change({ guesses: typed })}
        />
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
            game={game}
            kit={kit}
            script={{ rules: setup.value.rules, secret: secret.value, guesses }}
          />
        ) : (
          <p class="quiet">
            <Live>{setup.ok ? words().waitingForSecret : words().waitingForRules}</Live>
          </p>
        )}
      </section>
    </section>
  );
}

import type { VNode } from "preact";
import type { GameName } from "../../worker/core/games/registry.ts";
import { sentenceFor } from "../../worker/core/messages/explain.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import { accept, type Result } from "../../worker/core/result.ts";
import { checkRule, fieldsOf, parseRuleText, readSetup, type Setup } from "../../worker/core/setup.ts";
import { menuWords } from "../features/menu/words.ts";
import { useText } from "../text/language.ts";
import { onEnter } from "../ui/button.tsx";
import { Tick } from "../ui/fields.tsx";
import "../ui/fields.css";

/** Each rule as it was typed, so that a bad value stays in its field. */
export type TypedRules = Record<string, string>;

export function typedRulesOf({ rules }: Setup): TypedRules {
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value ?? "")]));
}

/** Unlike the API, a form reports every bad field at once. */
export function readTypedRules(game: GameName, typed: TypedRules): Result<Setup, Refusal[]> {
  const rules: Record<string, unknown> = {};
  const refusals: Refusal[] = [];
  for (const [name, field] of Object.entries(fieldsOf(game))) {
    const entered = typed[name]?.trim() ?? "";
    rules[name] = entered === "" && "orNull" in field ? null : parseRuleText(entered);
    const refusal = checkRule(field, rules[name]);
    if (refusal) refusals.push({ ...refusal, field: name });
  }
  if (refusals.length > 0) return { ok: false, error: refusals };
  const setup = readSetup({ game, rules });
  return setup.ok ? accept(setup.value) : { ok: false, error: [setup.error] };
}

interface RulesFormProps {
  game: GameName;
  typed: TypedRules;
  refusals: Refusal[];
  onChange(typed: TypedRules): void;
  onSubmit?(): void;
}

export function RulesForm({ game, typed, refusals, onChange, onSubmit }: RulesFormProps): VNode {
  const text = useText();
  const words = menuWords[text.lang];
  const fields = Object.entries(fieldsOf(game)).map(([name, field]) => {
    const id = `${game}-${name}`;
    const set = (value: string): void => onChange({ ...typed, [name]: value });
    if (field.kind === "boolean") {
      return (
        <Tick
          key={name}
          label={words.fields[name]}
          isChecked={typed[name] === "true"}
          onChange={(isChecked) => set(String(isChecked))}
        />
      );
    }
    const refusal = refusals.find((candidate) => candidate.field === name);
    return (
      <div key={name} class="field">
        <label for={id}>{words.fields[name]}</label>
        <input
          id={id}
          inputMode={field.least < 0 ? "text" : "numeric"}
          autocomplete="off"
          aria-invalid={!!refusal}
          aria-describedby={`${id}-error`}
          value={typed[name]}
          onInput={(event) => set(event.currentTarget.value)}
          onKeyDown={onSubmit && onEnter(onSubmit)}
        />
        <p id={`${id}-error`} class="error" role="alert">
          {refusal && sentenceFor(refusal, text.lang)}
        </p>
      </div>
    );
  });
  return <div class="fields">{fields}</div>;
}

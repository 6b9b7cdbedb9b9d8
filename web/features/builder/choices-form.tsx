import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { GAME_NAMES, type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { levelOf, nameOf } from "../../../worker/core/titles.ts";
import { textOf } from "../../games/boards.ts";
import { RulesForm } from "../../games/rules-form.tsx";
import { useText } from "../../text/language.ts";
import { Tick } from "../../ui/fields.tsx";
import { type Choices, CUSTOM, choicesFor } from "./choices.ts";
import { builderWords } from "./words.ts";

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: Record<Value, string>;
  onChange(value: Value): void;
}

function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ChoicesFormProps {
  choices: Choices;
  refusals: Refusal[];
  onChange(change: Partial<Choices>): void;
}

export function ChoicesForm({ choices, refusals, onChange }: ChoicesFormProps): VNode {
  const text = useText();
  const words = builderWords[text.lang];
  const { game, preset, typedRules, lang, theme, kind } = choices;
  const presets = Object.entries(gameNamed(game).presets).map(([name, rules]) => {
    const tries = rules.tries === null ? text.unlimited : text.tries(rules.tries);
    return [name, `${levelOf({ game, rules }, text.lang)} (${textOf(game, text).summary(rules)}, ${tries})`];
  });
  return (
    <>
      <Select
        label={words.game}
        value={game}
        options={
          Object.fromEntries(GAME_NAMES.map((game) => [game, nameOf(game, text.lang)])) as Record<
            GameName,
            string
          >
        }
        onChange={(game) => onChange(choicesFor(defaultSetup(game)))}
      />
      <Select
        label={words.preset}
        value={preset}
        options={{ ...Object.fromEntries(presets), [CUSTOM]: text.names.custom }}
        onChange={(preset) => onChange({ preset })}
      />
      {preset === CUSTOM && (
        <RulesForm
          game={game}
          typed={typedRules}
          refusals={refusals}
          onChange={(typedRules) => onChange({ typedRules })}
        />
      )}
      <Select
        label={words.language}
        value={lang}
        options={{ fr: "Français", en: "English" }}
        onChange={(lang) => onChange({ lang })}
      />
      <Select
        label={words.theme}
        value={theme ?? "system"}
        options={words.themes}
        onChange={(theme) => onChange({ theme: theme === "system" ? undefined : theme })}
      />
      <Tick
        label={words.coach}
        isChecked={choices.hasCoach}
        onChange={(hasCoach) => onChange({ hasCoach })}
      />
      <Select
        label={words.secret}
        value={kind}
        options={words.secrets}
        onChange={(kind) => onChange({ kind })}
      />
    </>
  );
}

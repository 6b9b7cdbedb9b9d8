import type { VNode } from "preact";
import { GAME_NAMES, type GameName } from "../../worker/core/games/registry.ts";
import * as english from "../../worker/core/messages/en.ts";
import { sentenceFor } from "../../worker/core/messages/explain.ts";
import * as french from "../../worker/core/messages/fr.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import { accept, type Result } from "../../worker/core/result.ts";
import {
  checkRule,
  fieldsOf,
  parseRuleText,
  presetNamesOf,
  presetSetup,
  readSetup,
  type Setup,
} from "../../worker/core/setup.ts";
import { levelOf, nameOf } from "../../worker/core/titles.ts";
import { declareWords, language } from "../text/language.ts";
import { TextField } from "../ui/fields.tsx";
import { Tick } from "../ui/tick.tsx";
import { kitOf } from "./kits.ts";

const words = declareWords(
  {
    triesField: "Essais (vide\u00a0: illimités)",
    tries: (tries: number | null) => (tries === null ? "essais illimités" : french.count(tries, "essai")),
  },
  {
    triesField: "Tries (empty: unlimited)",
    tries: (tries) => (tries === null ? "unlimited tries" : english.count(tries, "try", "tries")),
  },
);

export const sayTries = (tries: number | null): string => words().tries(tries);

/** As in « de 1 à 99, 5 essais ». */
export function summaryOf({ game, rules }: Setup): string {
  return `${kitOf(game).words().summary(rules)}, ${sayTries(rules.tries)}`;
}

export function gameOptions(): [GameName, string][] {
  return GAME_NAMES.map((game) => [game, nameOf(game, language())]);
}

/** Each of a game's presets, with its name and rules in words, for a teacher to choose from. */
export function presetOptions(game: GameName): [string, string][] {
  return presetNamesOf(game).map((preset) => {
    const setup = presetSetup(game, preset);
    const note = kitOf(game).words().presetNotes?.[preset];
    return [preset, `${levelOf(setup, language())}${note ? `, ${note}` : ""} (${summaryOf(setup)})`];
  });
}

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
  onChange(change: TypedRules): void;
  onSubmit?(): void;
}

export function RulesForm({ game, typed, refusals, onChange, onSubmit }: RulesFormProps): VNode {
  const labels: Record<string, string> = { ...kitOf(game).words().fields, tries: words().triesField };
  const fields = Object.entries(fieldsOf(game)).map(([name, field]) => {
    const set = (value: string | boolean): void => onChange({ [name]: String(value) });
    if (field.kind === "boolean") {
      return <Tick key={name} label={labels[name]} isChecked={typed[name] === "true"} onChange={set} />;
    }
    const refusal = refusals.find((candidate) => candidate.field === name);
    return (
      <TextField
        key={name}
        label={labels[name]}
        least={field.least}
        value={typed[name] ?? ""}
        error={refusal && sentenceFor(refusal, language())}
        onType={set}
        onSubmit={onSubmit}
      />
    );
  });
  return <div class="fields">{fields}</div>;
}

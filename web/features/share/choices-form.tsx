import type { VNode } from "preact";
import { isOneOf } from "../../../worker/core/json.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { defaultSetup, presetNamesOf, presetSetup } from "../../../worker/core/setup.ts";
import { gameOptions, presetOptions, RulesForm } from "../../games/rules-form.tsx";
import type { Fields } from "../../saves/forms.ts";
import { language } from "../../text/language.ts";
import { Select } from "../../ui/fields.tsx";
import { Tick } from "../../ui/tick.tsx";
import { type Choices, CUSTOM, fieldsFor, type Kind } from "./choices.ts";
import { words } from "./words.ts";

export function ChoicesForm({
  choices,
  onChange,
}: {
  choices: Choices;
  onChange(change: Fields): void;
}): VNode {
  const { game, preset, typedRules, setup, lang, theme, kind, kinds, level, hasCoach } = choices;

  function choosePreset(chosen: string): void {
    // « Personnalisé » starts from the preset that was chosen before it.
    onChange(
      isOneOf(presetNamesOf(game), chosen) ? fieldsFor(presetSetup(game, chosen)) : { game, preset: CUSTOM },
    );
  }

  return (
    <>
      <Select
        label={words().game}
        value={game}
        options={gameOptions()}
        onChange={(game) => onChange(fieldsFor(defaultSetup(game)))}
      />
      <Select
        label={words().preset}
        value={preset}
        options={[...presetOptions(game), [CUSTOM, MESSAGES[language()].names.custom]]}
        onChange={choosePreset}
      />
      {preset === CUSTOM && (
        <RulesForm
          game={game}
          typed={typedRules}
          refusals={setup.ok ? [] : setup.error}
          onChange={(change) => onChange({ ...change, challenge: "" })}
        />
      )}
      <Select
        label={words().language}
        value={lang}
        options={[
          ["fr", "Français"],
          ["en", "English"],
        ]}
        onChange={(lang) => onChange({ lang })}
      />
      <Select
        label={words().theme}
        value={theme ?? "system"}
        options={Object.entries(words().themes)}
        onChange={(theme) => onChange({ theme })}
      />
      <Tick
        label={words().coach}
        isChecked={hasCoach}
        onChange={(coach) => onChange({ coach: String(coach) })}
      />
      <Select
        label={words().secret}
        value={kind}
        options={kinds.map((one): [Kind, string] => [one, words().secrets[one]])}
        onChange={(kind) => onChange({ kind })}
      />
      {kind === "puzzle" && (
        <Select
          label={words().puzzleLevel}
          value={level ?? "any"}
          options={[["any", words().anyLevel], ...Object.entries(MESSAGES[language()].names.puzzleLevels)]}
          onChange={(level) => onChange({ level })}
        />
      )}
    </>
  );
}

import type { RuleField } from "./games/game.ts";
import { GAME_NAMES, type GameName, gameNamed, type PresetName, type Rules } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import { excerpt, type Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { wholeNumberIn } from "./typed-text.ts";

/** A game and its complete, checked rules. */
export interface Setup<G extends GameName = GameName> {
  game: G;
  rules: Rules<G>;
}

export type RuleValue = number | boolean | null;

/** What someone asked for: a game, one of its presets, and single rules that override it. */
export interface SetupRequest {
  game: string;
  preset?: string | undefined;
  rules?: Record<string, unknown> | undefined;
}

export function fieldsOf(game: GameName): Record<string, RuleField> {
  return gameNamed(game).fields;
}

export function presetNamesOf(game: GameName): PresetName[] {
  return Object.keys(gameNamed(game).presets) as PresetName[];
}

/** Turns the text of an address or a form into a rule's value. Other text is kept, to be refused by name. */
export function parseRuleText(text: string): RuleValue | string {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  if (word === "none" || word === "null") return null;
  return wholeNumberIn(text) ?? text;
}

export function checkRule(field: RuleField, value: unknown): Refusal | undefined {
  const typed = excerpt(value);
  if (typeof value === "string" && parseRuleText(value) !== value) return { reason: "quotedValue", typed };
  if (field.kind === "boolean") {
    return typeof value === "boolean"
      ? undefined
      : { reason: "notChoice", typed, allowed: ["true", "false"] };
  }
  const { least, most, orNull } = field;
  const fits = typeof value === "number" && Number.isInteger(value) && least <= value && value <= most;
  return fits || (orNull && value === null) ? undefined : { reason: "outOfRange", typed, least, most };
}

export function readSetup(request: SetupRequest): Result<Setup> {
  const game = request.game.toLowerCase();
  if (!isOneOf(GAME_NAMES, game)) {
    return refuse({
      reason: "unknownGame",
      field: "game",
      typed: excerpt(request.game),
      allowed: GAME_NAMES,
    });
  }
  const { presets, defaultPreset, findConflict } = gameNamed(game);
  const preset = request.preset?.toLowerCase() ?? defaultPreset;
  const allowed = presetNamesOf(game);
  if (!isOneOf(allowed, preset)) {
    return refuse({ reason: "unknownPreset", field: "preset", typed: excerpt(request.preset), allowed });
  }

  const fields = fieldsOf(game);
  for (const [name, value] of Object.entries(request.rules ?? {})) {
    const field = Object.hasOwn(fields, name) && fields[name];
    const refusal: Refusal | undefined = field
      ? checkRule(field, value)
      : { reason: "unknownRule", typed: excerpt(name), allowed: Object.keys(fields) };
    if (refusal) return refuse({ ...refusal, field: excerpt(name) });
  }
  const rules = { ...presets[preset], ...request.rules };
  const conflict = findConflict(rules);
  return conflict ? refuse(conflict) : accept({ game, rules });
}

/** The name of the preset that has exactly these rules, if there is one. */
export function presetOf({ game, rules }: Setup): PresetName | undefined {
  const values = JSON.stringify(rules);
  return presetNamesOf(game).find((preset) => JSON.stringify(gameNamed(game).presets[preset]) === values);
}

export function presetSetup(game: GameName, preset: PresetName): Setup {
  return { game, rules: gameNamed(game).presets[preset] };
}

export function defaultSetup(game: GameName): Setup {
  return presetSetup(game, gameNamed(game).defaultPreset);
}

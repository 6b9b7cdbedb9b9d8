import type { RuleField } from "./games/game.ts";
import { readWholeNumber } from "./games/number/read-number.ts";
import { GAME_NAMES, type GameName, gameNamed, type Rules } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import { excerpt, type Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";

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

/** Turns the text of an address or a form into a rule's value. Other text is kept, to be refused by name. */
export function parseRuleText(text: string): RuleValue | string {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  if (word === "none" || word === "null") return null;
  const number = readWholeNumber(text);
  return number.ok ? number.value : text;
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
  const presetName = request.preset?.toLowerCase() ?? defaultPreset;
  const preset = Object.hasOwn(presets, presetName) && presets[presetName];
  if (!preset) {
    const allowed = Object.keys(presets);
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
  const rules = { ...preset, ...request.rules };
  const conflict = findConflict(rules);
  return conflict ? refuse(conflict) : accept({ game, rules });
}

/** The name of the preset that has exactly these rules, if there is one. */
export function presetOf({ game, rules }: Setup): string | undefined {
  const values = JSON.stringify(rules);
  return Object.entries(gameNamed(game).presets).find(([, preset]) => JSON.stringify(preset) === values)?.[0];
}

export function defaultSetup(game: GameName): Setup {
  const { presets, defaultPreset } = gameNamed(game);
  return { game, rules: presets[defaultPreset] as Rules };
}

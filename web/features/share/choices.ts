import type { Address, Target } from "../../../worker/core/address.ts";
import { readDemonSetup } from "../../../worker/core/demon.ts";
import { GAME_NAMES, type GameName } from "../../../worker/core/games/registry.ts";
import { isOneOf } from "../../../worker/core/json.ts";
import { hasPuzzle, PUZZLE_LEVELS, type PuzzleLevel } from "../../../worker/core/puzzle.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { accept, type Result } from "../../../worker/core/result.ts";
import {
  defaultSetup,
  presetNamesOf,
  presetOf,
  presetSetup,
  type Setup,
} from "../../../worker/core/setup.ts";
import type { Visit } from "../../browser/navigation.ts";
import { readTypedRules, type TypedRules, typedRulesOf } from "../../games/rules-form.tsx";
import type { Fields } from "../../saves/forms.ts";

export const CUSTOM = "custom";

const KINDS = ["fresh", "daily", "challenge", "puzzle", "dailyPuzzle", "demon", "reverse"] as const;
export type Kind = (typeof KINDS)[number];

/** All that the teacher has chosen in the builder. A typed secret is never part of it. */
export interface Choices extends Omit<Address, "target"> {
  game: GameName;
  preset: string;
  typedRules: TypedRules;
  setup: Result<Setup, Refusal[]>;
  kinds: Kind[];
  kind: Kind;
  /** For a puzzle that is new for every game. */
  level: PuzzleLevel | undefined;
  /** One that was made for these very rules. */
  challenge: string | undefined;
}

/** The fields that choose these rules. A challenge made for other rules goes. */
export function fieldsFor(setup: Setup): Fields {
  return { game: setup.game, preset: presetOf(setup) ?? CUSTOM, ...typedRulesOf(setup), challenge: "" };
}

/** What the teacher has not touched follows the page, and the game that was last played. */
export function readChoices(kept: Fields, { address, lastSetup }: Visit): Choices {
  const untouched = lastSetup ?? defaultSetup(GAME_NAMES[0] as GameName);
  const game = isOneOf(GAME_NAMES, kept.game) ? kept.game : untouched.game;
  const fields = { ...fieldsFor(game === untouched.game ? untouched : defaultSetup(game)), ...kept };
  const { preset = CUSTOM, lang = address.lang, theme = address.theme, coach, kind } = fields;
  const isPreset = isOneOf(presetNamesOf(game), preset);
  const asked = isPreset ? accept(presetSetup(game, preset)) : readTypedRules(game, fields);
  const demon = asked.ok ? readDemonSetup(isPreset ? { game, preset } : asked.value) : asked;
  const isPuzzle = asked.ok && hasPuzzle(asked.value);
  // While a rule is being retyped, the Démon stays chosen.
  const offered: Partial<Record<Kind, boolean>> = {
    puzzle: isPuzzle,
    dailyPuzzle: isPuzzle,
    demon: demon.ok || !asked.ok,
  };
  const kinds = KINDS.filter((one) => offered[one] ?? true);
  const setup = kind === "demon" && demon.ok ? demon : asked;
  return {
    game,
    preset,
    typedRules: fields,
    setup,
    kinds,
    kind: isOneOf(kinds, kind) ? kind : "fresh",
    level: PUZZLE_LEVELS.find((one) => one === fields.level),
    challenge: fields.challenge || undefined,
    lang: lang === "en" ? "en" : "fr",
    theme: theme === "light" || theme === "dark" ? theme : undefined,
    hasCoach: coach === undefined ? address.hasCoach : coach === "true",
  };
}

export function targetOf({ kind, level, challenge }: Choices, setup: Setup): Target | undefined {
  const targets: Record<Kind, Target | undefined> = {
    fresh: { kind: "ordinary", setup },
    daily: { kind: "daily", setup, date: "today" },
    challenge: challenge ? { kind: "challenge", challenge } : undefined,
    puzzle: { kind: "ordinary", setup, isPuzzle: true, ...(level && { level }) },
    dailyPuzzle: { kind: "daily", setup, date: "today", isPuzzle: true },
    demon: { kind: "demon", setup },
    reverse: { kind: "reverse", setup },
  };
  return targets[kind];
}

import { readDailyDate } from "./calendar.ts";
import { readClassCode } from "./class-code.ts";
import { changesIn, EXERCISES, type Exercise, hasVariants, readVariant, type Variant } from "./exercise.ts";
import { MOST_TRIES } from "./games/game.ts";
import { GAME_NAMES, type GameName } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import { LANGUAGES, type Language } from "./messages/wording.ts";
import { hasPuzzle, noPuzzle, PUZZLE_GAMES, PUZZLE_LEVELS, type PuzzleLevel } from "./puzzle.ts";
import { excerpt, type Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import {
  checkRule,
  defaultSetup,
  fieldsOf,
  parseRuleText,
  presetNamesOf,
  presetOf,
  readSetup,
  type Setup,
} from "./setup.ts";
import { withoutInvisibles } from "./typed-text.ts";

const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const SCREEN_NAMES = [
  "share",
  "statistics",
  "robot",
  "calendar",
  "teachers",
  "referee",
  "class",
  "join",
  "learn",
] as const;

/** A game for the player to solve. A daily's `date` may be `today`. */
export type PlayTarget =
  | { kind: "ordinary"; setup: Setup; isPuzzle?: true; level?: PuzzleLevel }
  | { kind: "daily"; setup: Setup; date: string; isPuzzle?: true }
  | { kind: "challenge"; challenge: string }
  // No address leads to a round: the page takes a class through them in order.
  | { kind: "round"; classCode: string; round: number; setup: Setup };

export interface ScreenTarget {
  kind: "screen";
  screen: (typeof SCREEN_NAMES)[number];
  /** A class code that was refused, for the `join` screen to show with its error. */
  typed?: string;
  /** For the `referee` screen. */
  exercise?: Exercise;
  variant?: Variant;
  /** The path is no page of the site. */
  isNotFound?: true;
}

export const PAGE_PATHS = ["/", "/play", "/embed"];

/** An unknown path is most often a class code that was copied short, so it leads to the form for one. */
export const NOT_FOUND: ScreenTarget = { kind: "screen", screen: "join", isNotFound: true };

/** What an address asks the page to show. */
export type Target =
  | PlayTarget
  | { kind: "reverse"; setup: Setup }
  | { kind: "rounds"; classCode: string; setup: Setup }
  // With a game, it is that game's list of levels. With none, it is the home page.
  | { kind: "menu"; game?: GameName; refusal?: Refusal }
  | ScreenTarget;

export const isPlayTarget = (target: Target): target is PlayTarget =>
  !["reverse", "rounds", "menu", "screen"].includes(target.kind);

export interface Address {
  target: Target;
  lang: Language;
  theme: Theme | undefined;
  hasCoach: boolean;
  /** The tries of the friend who shared this secret, or 0 if they lost. It is taken on trust. */
  scoreToBeat?: number | undefined;
}

/** The parameters that take one word of a list, in any letter case. */
const CHOICES: Record<string, string[]> = {
  game: GAME_NAMES,
  preset: [...new Set(GAME_NAMES.flatMap(presetNamesOf))],
  mode: ["reverse", "puzzle"],
  level: [...PUZZLE_LEVELS],
  coach: ["on", "off"],
  screen: [...SCREEN_NAMES, ...GAME_NAMES],
  exercise: [...EXERCISES],
};
/** These are ours only beside another parameter. Anywhere else, such a name is some site's own. */
const ONLY_WITH: Record<string, string> = {
  level: "mode=puzzle",
  exercise: "screen=referee",
  couleurs: "screen=referee",
  essais: "screen=referee",
};
const RULE_FIELDS = Object.fromEntries(GAME_NAMES.flatMap((game) => Object.entries(fieldsOf(game))));
const TARGET_NAMES = [
  "daily",
  "challenge",
  "classCode",
  "couleurs",
  "essais",
  ...Object.keys(CHOICES),
  ...Object.keys(RULE_FIELDS),
];

const withoutBlanks = (text: string): string => withoutInvisibles(text).replace(/\s/g, "");

/** Undoes what editors and mail clients do to a link. Names come out in lower case. */
function unmangle(query: string): [string, string][] {
  const [parameters] = query.replace(/&#(0*38|x0*26);/gi, "&").split("#");
  return [...new URLSearchParams(parameters)].map(([name, value]) => [
    withoutBlanks(name)
      .toLowerCase()
      .replace(/^(amp;)+/, ""),
    withoutBlanks(value).replace(/([\p{L}\d])[\p{P}>]+$/u, "$1"),
  ]);
}

/** The parameters that choose what to show, under their proper names. Sites add others of their own. */
function pickTargetParameters(pairs: [string, string][]): Result<Record<string, string>> {
  const picked: Record<string, string> = {};
  const isPresent = (parameter: string): boolean =>
    pairs.some((pair) => pair.join("=").toLowerCase() === parameter);
  for (const [typedName, value] of pairs) {
    const name = TARGET_NAMES.find((known) => known.toLowerCase() === typedName);
    const needed = ONLY_WITH[name ?? ""];
    if (name === undefined || (needed && !isPresent(needed))) continue;
    if ((picked[name] ?? value).toLowerCase() !== value.toLowerCase()) {
      return refuse({ reason: "givenTwice", field: name });
    }
    picked[name] = value;
  }
  return accept(picked);
}

/** Checks one value on its own. Only the server can check a challenge, and a class code has its own form. */
function checkValue(name: string, text: string, today: string): Refusal | undefined {
  const word = text.toLowerCase();
  const allowed = CHOICES[name];
  if (allowed)
    return allowed.includes(word) ? undefined : { reason: "notChoice", typed: excerpt(text), allowed };
  const field = RULE_FIELDS[name];
  if (field) return checkRule(field, parseRuleText(text));
  if (name !== "daily" || word === "today") return undefined;
  const date = readDailyDate(text, today);
  return date.ok ? undefined : date.error;
}

function chooseGame(parameters: Record<string, string>): Result<Target> {
  const { game: typedGame, preset, daily, mode, level: typedLevel, ...ruleTexts } = parameters;
  const isPuzzle = mode?.toLowerCase() === "puzzle";
  const game = typedGame ?? (isPuzzle ? PUZZLE_GAMES[0] : undefined) ?? "";
  const rules = Object.fromEntries(
    Object.entries(ruleTexts).map(([name, text]) => [name, parseRuleText(text)]),
  );
  const read = readSetup({ game, preset, rules });
  if (!read.ok) return read;
  const setup = read.value;
  if (mode !== undefined && !isPuzzle) return accept({ kind: "reverse", setup });
  if (isPuzzle && !hasPuzzle(setup)) return refuse(noPuzzle("mode"));
  const played = { setup, ...(isPuzzle && { isPuzzle }) };
  const level = PUZZLE_LEVELS.find((one) => one === typedLevel?.toLowerCase());
  if (daily === undefined) return accept({ kind: "ordinary", ...played, ...(level && { level }) });
  if (level) return refuse({ reason: "levelOfDaily", field: "level" });
  return accept({ kind: "daily", ...played, date: daily.toLowerCase() });
}

/** A code is copied by hand, so a bad one leads to the form where it can be mended. */
function chooseClass(typed: string): Target {
  const read = readClassCode(typed);
  return read.ok
    ? { kind: "rounds", ...read.value }
    : { kind: "screen", screen: "join", typed: excerpt(typed) };
}

/** A class comes before a challenge, a challenge before a game, and a game before a screen. */
function chooseTarget(parameters: Record<string, string>): Result<Target> {
  const {
    classCode,
    challenge,
    screen: typedScreen,
    exercise: typedExercise,
    couleurs,
    essais,
    coach: _coach,
    ...gameParameters
  } = parameters;
  const variant = readVariant(couleurs, essais);
  if (!variant.ok) return variant;
  if (classCode !== undefined) return accept(chooseClass(classCode));
  if (challenge !== undefined) return accept({ kind: "challenge", challenge });
  if (Object.keys(gameParameters).length > 0) return chooseGame(gameParameters);
  const screen = typedScreen?.toLowerCase();
  if (isOneOf(GAME_NAMES, screen)) return accept({ kind: "menu", game: screen });
  const exercise = EXERCISES.find((one) => one === typedExercise?.toLowerCase());
  if (!isOneOf(SCREEN_NAMES, screen)) return accept({ kind: "menu" });
  return accept({
    kind: "screen",
    screen,
    ...(exercise && { exercise }),
    ...(hasVariants(exercise) && { variant: variant.value }),
  });
}

function readTarget(pairs: [string, string][], today: string): Result<Target> {
  const parameters = pickTargetParameters(pairs);
  if (!parameters.ok) return parameters;
  const target = chooseTarget(parameters.value);
  if (!target.ok) return target;
  // Even a value that the target does not use is checked: its author meant something by it.
  for (const [field, text] of Object.entries(parameters.value)) {
    const refusal = checkValue(field, text, today);
    if (refusal) return refuse({ ...refusal, field });
  }
  return target;
}

const LOST = "lost";

/** A bad score is no reason to refuse the game, so it is ignored. */
function readScore(text = ""): number | undefined {
  if (text === LOST) return 0;
  return /^[1-9]\d*$/.test(text) && Number(text) <= MOST_TRIES ? Number(text) : undefined;
}

/** Reads all that follows the path. A bad value leads to the menu with its cause, never to another game. */
export function readAddress(query: string, today: string, usualLanguage: Language = "fr"): Address {
  const pairs = unmangle(query);
  const option = (name: string): string | undefined => pairs.find(([key]) => key === name)?.[1].toLowerCase();
  const [lang, theme] = [option("lang"), option("theme")];
  const target = readTarget(pairs, today);
  return {
    target: target.ok ? target.value : { kind: "menu", refusal: target.error },
    lang: isOneOf(LANGUAGES, lang) ? lang : usualLanguage,
    theme: isOneOf(THEMES, theme) ? theme : undefined,
    hasCoach: option("coach") !== "off",
    scoreToBeat: readScore(option("score")),
  };
}

/** A preset by its name, and other rules by how they differ from the default preset. */
function setupParameters(setup: Setup): Record<string, string> {
  const { game, rules } = setup;
  const preset = presetOf(setup);
  if (preset) return { game, preset };
  const defaults: Record<string, unknown> = { ...defaultSetup(game).rules };
  const changed = Object.entries(rules).filter(([name, value]) => value !== defaults[name]);
  return { game, ...Object.fromEntries(changed.map(([name, value]) => [name, String(value ?? "none")])) };
}

function modeParameters({
  isPuzzle,
  level,
}: {
  isPuzzle?: true;
  level?: PuzzleLevel;
}): Record<string, string> {
  return { ...(isPuzzle && { mode: "puzzle" }), ...(level && { level }) };
}

function targetParameters(target: Target): Record<string, string> {
  switch (target.kind) {
    case "menu":
      return target.game ? { screen: target.game } : {};
    case "screen":
      if (target.typed !== undefined) return { classCode: target.typed };
      return {
        screen: target.screen,
        ...(target.exercise && { exercise: target.exercise }),
        ...(target.variant && changesIn(target.variant)),
      };
    case "rounds":
      return { classCode: target.classCode };
    case "round":
      return { classCode: target.classCode, round: String(target.round) };
    case "challenge":
      return { challenge: target.challenge };
    case "ordinary":
      return { ...setupParameters(target.setup), ...modeParameters(target) };
    case "reverse":
      return { ...setupParameters(target.setup), mode: "reverse" };
    case "daily":
      return { ...setupParameters(target.setup), ...modeParameters(target), daily: target.date };
  }
}

/** One spelling for each target. It is also a key in storage, so it must never change. */
export function formatTarget(target: Target): string {
  return String(new URLSearchParams(targetParameters(target)));
}

/** French goes without saying, unless the address is for a device that would show another language. */
export function formatAddress(path: string, address: Address, usualLanguage: Language = "fr"): string {
  const { target, lang, theme, hasCoach, scoreToBeat } = address;
  const options = [
    (lang !== "fr" || usualLanguage !== "fr") && `lang=${lang}`,
    theme && `theme=${theme}`,
    !hasCoach && "coach=off",
    scoreToBeat !== undefined && `score=${scoreToBeat || LOST}`,
  ];
  const query = [formatTarget(target), ...options].filter(Boolean).join("&");
  return query ? `${path}?${query}` : path;
}

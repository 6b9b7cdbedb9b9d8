import { readDailyDate } from "./calendar.ts";
import { GAME_NAMES } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import type { Language } from "./messages/wording.ts";
import { excerpt, type Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { defaultSetup, fieldsOf, parseRuleText, presetOf, readSetup, type Setup } from "./setup.ts";

const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const SCREEN_NAMES = ["share", "statistics", "robot"] as const;

/** A game for the player to solve. A daily's `date` may be `today`. */
export type PlayTarget =
  | { kind: "fresh"; setup: Setup }
  | { kind: "daily"; setup: Setup; date: string }
  | { kind: "challenge"; challenge: string };

/** What an address asks the page to show. */
export type Target =
  | PlayTarget
  | { kind: "reverse"; setup: Setup }
  | { kind: "menu"; refusal?: Refusal }
  | { kind: "screen"; screen: (typeof SCREEN_NAMES)[number] };

export interface Address {
  target: Target;
  lang: Language;
  theme: Theme | undefined;
  hasCoach: boolean;
}

const RULE_NAMES = GAME_NAMES.flatMap((game) => Object.keys(fieldsOf(game)));
const TARGET_NAMES = ["game", "preset", "daily", "challenge", "mode", "coach", ...RULE_NAMES];

/** Undoes what editors and mail clients do to a link. Names come out in lower case. */
function unmangle(query: string): [string, string][] {
  const [parameters] = query.replace(/&#(0*38|x0*26);/gi, "&").split("#");
  return [...new URLSearchParams(parameters)].map(([name, value]) => [
    name
      .replace(/\s/g, "")
      .toLowerCase()
      .replace(/^(amp;)+/, ""),
    value.replace(/\s/g, "").replace(/(?<=[\p{L}\d])[\p{P}>]+$/u, ""),
  ]);
}

/** The parameters that choose a game, under their proper names. Sites add others of their own. */
function pickTargetParameters(pairs: [string, string][]): Result<Record<string, string>> {
  const picked: Record<string, string> = {};
  for (const [typedName, value] of pairs) {
    const name = TARGET_NAMES.find((known) => known.toLowerCase() === typedName);
    if (name === undefined) continue;
    if ((picked[name] ?? value).toLowerCase() !== value.toLowerCase()) {
      return refuse({ reason: "givenTwice", field: name });
    }
    picked[name] = value;
  }
  return accept(picked);
}

function readTarget(pairs: [string, string][], today: string): Result<Target | undefined> {
  const parameters = pickTargetParameters(pairs);
  if (!parameters.ok) return parameters;
  const { coach = "on", challenge, ...choice } = parameters.value;
  if (!/^(on|off)$/i.test(coach)) {
    return refuse({ reason: "notChoice", field: "coach", typed: excerpt(coach), allowed: ["on", "off"] });
  }
  if (challenge !== undefined) return accept({ kind: "challenge", challenge });
  return Object.keys(choice).length === 0 ? accept(undefined) : readGame(choice, today);
}

function readGame(parameters: Record<string, string>, today: string): Result<Target> {
  const { game = "", preset, daily, mode, ...ruleTexts } = parameters;
  const rules = Object.fromEntries(
    Object.entries(ruleTexts).map(([name, text]) => [name, parseRuleText(text)]),
  );
  const read = readSetup({ game, preset, rules });
  if (!read.ok) return read;
  const setup = read.value;
  if (mode !== undefined) {
    return mode.toLowerCase() === "reverse"
      ? accept({ kind: "reverse", setup })
      : refuse({ reason: "notChoice", field: "mode", typed: excerpt(mode), allowed: ["reverse"] });
  }
  if (daily === undefined) return accept({ kind: "fresh", setup });
  const date = daily.toLowerCase() === "today" ? accept("today") : readDailyDate(daily, today);
  return date.ok ? accept({ kind: "daily", setup, date: date.value }) : date;
}

/** Reads all that follows the path. A bad value leads to the menu with its cause, never to another game. */
export function readAddress(query: string, today: string): Address {
  const pairs = unmangle(query);
  const option = (name: string): string | undefined => pairs.find(([key]) => key === name)?.[1].toLowerCase();
  const [theme, screen] = [option("theme"), option("screen")];
  const withoutGame: Target = isOneOf(SCREEN_NAMES, screen) ? { kind: "screen", screen } : { kind: "menu" };
  const target = readTarget(pairs, today);
  return {
    target: target.ok ? (target.value ?? withoutGame) : { kind: "menu", refusal: target.error },
    lang: option("lang") === "en" ? "en" : "fr",
    theme: isOneOf(THEMES, theme) ? theme : undefined,
    hasCoach: option("coach") !== "off",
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

function targetParameters(target: Target): Record<string, string> {
  switch (target.kind) {
    case "menu":
      return {};
    case "screen":
      return { screen: target.screen };
    case "challenge":
      return { challenge: target.challenge };
    case "fresh":
      return setupParameters(target.setup);
    case "reverse":
      return { ...setupParameters(target.setup), mode: "reverse" };
    case "daily":
      return { ...setupParameters(target.setup), daily: target.date };
  }
}

/** One spelling for each target. It is also a key in storage, so it must never change. */
export function formatTarget(target: Target): string {
  return String(new URLSearchParams(targetParameters(target)));
}

export function formatAddress(path: string, { target, lang, theme, hasCoach }: Address): string {
  const options = [lang !== "fr" && `lang=${lang}`, theme && `theme=${theme}`, !hasCoach && "coach=off"];
  const query = [formatTarget(target), ...options].filter(Boolean).join("&");
  return query ? `${path}?${query}` : path;
}

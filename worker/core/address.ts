import { GAME_NAMES } from "./games/registry.ts";
import { isOneOf } from "./json.ts";
import type { Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { defaultSetup, fieldsOf, parseRuleText, presetOf, readSetup, type Setup } from "./setup.ts";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** What an address asks the page to show. */
export type Target = { kind: "menu"; refusal?: Refusal } | { kind: "fresh"; setup: Setup };

export interface Address {
  target: Target;
  theme: Theme | undefined;
}

const RULE_NAMES = GAME_NAMES.flatMap((game) => Object.keys(fieldsOf(game)));
const TARGET_NAMES = ["game", "preset", ...RULE_NAMES];

/** Undoes what editors and mail clients do to a link. Names come out in lower case. */
function unmangle(query: string): [string, string][] {
  const [parameters] = query.replace(/&#0*38;/g, "&").split("#");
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

function readTarget(pairs: [string, string][]): Result<Target> {
  const parameters = pickTargetParameters(pairs);
  if (!parameters.ok) return parameters;
  if (Object.keys(parameters.value).length === 0) return accept({ kind: "menu" });

  const { game = "", preset, ...ruleTexts } = parameters.value;
  const rules = Object.fromEntries(
    Object.entries(ruleTexts).map(([name, text]) => [name, parseRuleText(text)]),
  );
  const setup = readSetup({ game, preset, rules });
  return setup.ok ? accept({ kind: "fresh", setup: setup.value }) : setup;
}

/** Reads all that follows the path. A bad value leads to the menu with its cause, never to another game. */
export function readAddress(query: string): Address {
  const pairs = unmangle(query);
  const option = (name: string): string | undefined => pairs.find(([key]) => key === name)?.[1].toLowerCase();
  const theme = option("theme");
  const target = readTarget(pairs);
  return {
    target: target.ok ? target.value : { kind: "menu", refusal: target.error },
    theme: isOneOf(THEMES, theme) ? theme : undefined,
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

/** One spelling for each target, so that it can also serve as a key in storage. */
export function formatTarget(target: Target): string {
  return String(new URLSearchParams(target.kind === "menu" ? {} : setupParameters(target.setup)));
}

export function formatAddress(path: string, { target, theme }: Address): string {
  const query = [formatTarget(target), theme && `theme=${theme}`].filter(Boolean).join("&");
  return query ? `${path}?${query}` : path;
}

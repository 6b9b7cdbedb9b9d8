import type { GameName } from "../core/games/registry.ts";
import { defaultSetup, fieldsOf, type RuleValue, type Setup } from "../core/setup.ts";

/** The rules without their names, in the order of the game's `fields`. Challenges and dailies depend on it. */
export type RuleList = [GameName, ...RuleValue[]];

export function toRuleList({ game, rules }: Setup): RuleList {
  const values: Record<string, RuleValue> = rules;
  return [game, ...Object.keys(fieldsOf(game)).map((name) => values[name] ?? null)];
}

export function fromRuleList([game, ...values]: RuleList): Setup {
  const names = Object.keys(fieldsOf(game));
  const listed = Object.fromEntries(values.map((value, rank) => [names[rank], value]));
  return { game, rules: { ...defaultSetup(game).rules, ...listed } };
}

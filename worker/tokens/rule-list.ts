import type { GameName } from "../core/games/registry.ts";
import { defaultSetup, type RuleValue, type Setup } from "../core/setup.ts";

/**
 * Challenges and daily secrets depend on these orders, for ever. A rule that is added later goes at the
 * end, and must join a list only when it differs from its default.
 */
const RULE_ORDER: Record<GameName, string[]> = {
  number: ["min", "max", "tries", "hotCold"],
  mastermind: ["pegs", "colors", "tries", "repeats"],
};

export type RuleList = [GameName, ...RuleValue[]];

export function toRuleList({ game, rules }: Setup): RuleList {
  const values: Record<string, RuleValue> = rules;
  return [game, ...RULE_ORDER[game].map((name) => values[name] ?? null)];
}

export function fromRuleList([game, ...values]: RuleList): Setup {
  const listed = Object.fromEntries(values.map((value, rank) => [RULE_ORDER[game][rank], value]));
  return { game, rules: { ...defaultSetup(game).rules, ...listed } };
}

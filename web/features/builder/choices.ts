import type { Address, PlayTarget } from "../../../worker/core/address.ts";
import { type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { accept, type Result } from "../../../worker/core/result.ts";
import { presetOf, type Setup } from "../../../worker/core/setup.ts";
import { readTypedRules, type TypedRules, typedRulesOf } from "../../games/rules-form.tsx";

export const CUSTOM = "custom";

/** All that the teacher has chosen in the builder. */
export interface Choices extends Omit<Address, "target"> {
  game: GameName;
  preset: string;
  typedRules: TypedRules;
  typedSecret: string;
  kind: PlayTarget["kind"] | "reverse";
}

export function choicesFor(setup: Setup): Pick<Choices, "game" | "preset" | "typedRules"> {
  return { game: setup.game, preset: presetOf(setup) ?? CUSTOM, typedRules: typedRulesOf(setup) };
}

export function chosenSetup({ game, preset, typedRules }: Choices): Result<Setup, Refusal[]> {
  const rules = gameNamed(game).presets[preset];
  return rules ? accept({ game, rules }) : readTypedRules(game, typedRules);
}

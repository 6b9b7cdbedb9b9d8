import type { Address, PlayTarget } from "../../../worker/core/address.ts";
import type { GameName } from "../../../worker/core/games/registry.ts";
import { isOneOf } from "../../../worker/core/json.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { accept, type Result } from "../../../worker/core/result.ts";
import { presetNamesOf, presetOf, presetSetup, type Setup } from "../../../worker/core/setup.ts";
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
  return isOneOf(presetNamesOf(game), preset)
    ? accept(presetSetup(game, preset))
    : readTypedRules(game, typedRules);
}

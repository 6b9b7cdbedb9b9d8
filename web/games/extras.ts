import type { GameName } from "../../worker/core/games/registry.ts";
import type { ExtrasKit } from "./kit.ts";
import { codeExtras } from "./mastermind/extras.tsx";
import { numberExtras } from "./number/extras.tsx";

const EXTRAS: { [G in GameName]: ExtrasKit<G> } = { number: numberExtras, mastermind: codeExtras };

export function extrasOf<G extends GameName>(game: G): ExtrasKit<G> {
  return EXTRAS[game];
}

import type { GameName } from "../../worker/core/games/registry.ts";
import type { GameKit } from "./kit.ts";
import { codeKit } from "./mastermind/kit.tsx";
import { numberKit } from "./number/kit.tsx";

const KITS: { [G in GameName]: GameKit<G> } = { number: numberKit, mastermind: codeKit };

export function kitOf<G extends GameName>(game: G): GameKit<G> {
  return KITS[game];
}

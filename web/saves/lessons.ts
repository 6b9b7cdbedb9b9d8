import type { GameName } from "../../worker/core/games/registry.ts";
import type { Store } from "../browser/storage.ts";

const keyOf = (game: GameName): string => `learned:${game}`;

/** Whether « Apprendre » has been played to its end on this device. */
export const hasLearned = (game: GameName, device: Store): boolean => device.read(keyOf(game)) !== undefined;

export const noteLearned = (game: GameName, device: Store): boolean => device.write(keyOf(game), "yes");

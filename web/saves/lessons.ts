import { formatTarget, type Target } from "../../worker/core/address.ts";
import type { GameName } from "../../worker/core/games/registry.ts";
import { isCount } from "../../worker/core/json.ts";
import type { Store } from "../browser/storage.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

const keyOf = (game: GameName): string => `learned:${game}`;

/** Whether « Apprendre » has been played to its end on this device. */
export const hasLearned = (game: GameName, device: Store): boolean => device.read(keyOf(game)) !== undefined;

export const noteLearned = (game: GameName, device: Store): boolean => device.write(keyOf(game), "yes");

/** The step, from 0, of the lesson that is open at this address: by itself, or over a game. */
export function lessonSlot(tab: Store, target: Target): SaveSlot<{ step: number }> {
  return slotIn(tab, `lesson:${formatTarget(target)}`, [
    ({ step }) => (isCount(step) ? { step } : undefined),
  ]);
}

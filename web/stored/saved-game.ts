import { formatTarget, type Target } from "../../worker/core/address.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import { type Format, type Slot, slotIn, tab } from "../storage.ts";

export interface SavedGame {
  view: View;
}

export const SAVED_GAME_FORMAT: Format<SavedGame> = {
  version: 1,
  read(data) {
    const view = readView(data.view);
    return view && { view };
  },
};

/** Kept for this tab alone, because school computers are shared. */
export function savedGameSlot(target: Target): Slot<SavedGame> {
  return slotIn(tab, `game:${formatTarget(target)}`, SAVED_GAME_FORMAT);
}

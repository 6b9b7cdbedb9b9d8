import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { isDate } from "../../worker/core/calendar.ts";
import { isCount } from "../../worker/core/json.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import { today } from "../browser/clock.ts";
import { type Format, type Slot, slotIn, tab } from "../browser/storage.ts";

export interface SavedGame {
  view: View;
  /** The player's date when the game began. */
  began: string;
  /** A daily or a challenge that was already played here. It is neither counted nor remembered. */
  isReplay: boolean;
  hints: number;
}

export const SAVED_GAME_FORMAT: Format<SavedGame> = {
  version: 1,
  read({ view: data, began, isReplay, hints }) {
    const view = readView(data);
    return (
      view && {
        view,
        began: isDate(began) ? began : today(),
        isReplay: isReplay === true,
        hints: isCount(hints) ? hints : 0,
      }
    );
  },
};

/** Kept for this tab alone, because school computers are shared. */
export function savedGameSlot(target: PlayTarget): Slot<SavedGame> {
  return slotIn(tab, `game:${formatTarget(target)}`, SAVED_GAME_FORMAT);
}

/** Today's game is the one of the day on which it began, even after midnight. */
export function withDate(target: PlayTarget, began: string): PlayTarget {
  return target.kind === "daily" && target.date === "today" ? { ...target, date: began } : target;
}

import { formatTarget } from "../../worker/core/address.ts";
import type { Row } from "../../worker/core/games/registry.ts";
import { isHistory } from "../../worker/core/read-view.ts";
import type { Setup } from "../../worker/core/setup.ts";
import type { Store } from "../browser/storage.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

/** The rows of a game in which the computer guesses, and the player gives the clues. */
export function reverseGameSlot(tab: Store, setup: Setup): SaveSlot<{ history: Row[] }> {
  function read({ history }: Record<string, unknown>): { history: Row[] } | undefined {
    if (!Array.isArray(history)) return undefined;
    // Some saves end on a clue that no secret can give. The rows before it are sound.
    const sound = [history, history.slice(0, -1)].find((rows) => isHistory(rows, setup));
    return sound && { history: sound };
  }
  return slotIn(tab, `game:${formatTarget({ kind: "reverse", setup })}`, [read]);
}

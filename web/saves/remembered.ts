import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { now } from "../browser/clock.ts";
import type { Device } from "../browser/storage.ts";
import { readSavedGame, type SavedGame } from "./saved-game.ts";
import { type Format, type SaveSlot, slotIn } from "./slot.ts";

// Dailies and challenges have one secret for everyone, so the device remembers who has seen it.
// Every target here has its date: none says `today`.

const MOST_REMEMBERED = 100;

/** One key for each game, so that two tabs never write over each other's. */
const KEY_START = "remembered:";

type Remembered = SavedGame & { savedAt: number };

const FORMAT: Format<Remembered> = [
  (data) => {
    const game = readSavedGame(data);
    return game && { ...game, savedAt: Number(data.savedAt) || 0 };
  },
];

export const isRemembered = ({ kind }: PlayTarget): boolean => kind === "daily" || kind === "challenge";

function slotOf(device: Device, target: PlayTarget): SaveSlot<Remembered> {
  return slotIn(device, KEY_START + formatTarget(target), FORMAT);
}

function forgetOldest(device: Device): void {
  const remembered = (device.keys() ?? [])
    .filter((key) => key.startsWith(KEY_START))
    .map((key) => slotIn(device, key, FORMAT))
    .map((slot) => ({ slot, savedAt: slot.load()?.savedAt ?? 0 }))
    .sort((one, other) => other.savedAt - one.savedAt);
  for (const { slot } of remembered.slice(MOST_REMEMBERED)) slot.save(undefined);
}

export function recall(device: Device, target: PlayTarget): SavedGame | undefined {
  return slotOf(device, target).load();
}

/** Never replaces a finished result, nor a game that another tab has taken further. */
export function remember(device: Device, target: PlayTarget, game: SavedGame): void {
  const slot = slotOf(device, target);
  const known = slot.load()?.view;
  if (known && known.status !== "playing") return;
  if (known && game.view.status === "playing" && known.history.length > game.view.history.length) return;
  slot.save({ ...game, savedAt: now() });
  if (!known) forgetOldest(device);
}

/** For a game that the server no longer accepts. A finished result stays. */
export function forgetUnfinished(device: Device, target: PlayTarget): void {
  const slot = slotOf(device, target);
  if (slot.load()?.view.status === "playing") slot.save(undefined);
}

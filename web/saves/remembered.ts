import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { device, deviceKeys, type Format, type Slot, slotIn } from "../browser/storage.ts";
import { SAVED_GAME_FORMAT, type SavedGame, savedGameSlot, withDate } from "./saved-game.ts";

const MOST_REMEMBERED = 100;

/** One key for each game, so that two tabs never write over each other's. */
const KEY_START = "remembered:";

type Remembered = SavedGame & { savedAt: number };

const FORMAT: Format<Remembered> = {
  version: 1,
  read(data) {
    const game = SAVED_GAME_FORMAT.read(data);
    return game && { ...game, savedAt: Number(data.savedAt) || 0 };
  },
};

function slotOf(target: PlayTarget, began: string): Slot<Remembered> {
  return slotIn(device, KEY_START + formatTarget(withDate(target, began)), FORMAT);
}

function forgetOldest(): void {
  const remembered = (deviceKeys() ?? [])
    .filter((key) => key.startsWith(KEY_START))
    .map((key) => slotIn(device, key, FORMAT))
    .map((slot) => ({ slot, savedAt: slot.load()?.savedAt ?? 0 }))
    .sort((one, other) => other.savedAt - one.savedAt);
  for (const { slot } of remembered.slice(MOST_REMEMBERED)) slot.save(undefined);
}

/** The daily or challenge as it was last played on this device or, with no storage, in this tab. */
export function recall(target: PlayTarget, date: string): SavedGame | undefined {
  if (target.kind === "fresh") return undefined;
  if (deviceKeys()) return slotOf(target, date).load();
  const inTab = savedGameSlot(target).load();
  return inTab?.began === date && inTab.view.history.length > 0 ? inTab : undefined;
}

/** Notes a move of a daily or a challenge. If another tab has finished it meanwhile, this one is a replay. */
export function remember(target: PlayTarget, game: SavedGame): SavedGame {
  if (target.kind === "fresh" || game.isReplay) return game;
  const slot = slotOf(target, game.began);
  const known = slot.load()?.view;
  if (known && known.status !== "playing") return { ...game, isReplay: true };
  const isBehind = known && game.view.status === "playing" && known.history.length > game.view.history.length;
  if (!isBehind) slot.save({ ...game, savedAt: Date.now() });
  if (!known) forgetOldest();
  return game;
}

/** For a game that the server no longer accepts. A finished result stays. */
export function forgetUnfinished(target: PlayTarget, { began }: SavedGame): void {
  const slot = slotOf(target, began);
  if (slot.load()?.view.status === "playing") slot.save(undefined);
}

import type { PlayTarget } from "../../worker/core/address.ts";
import { dayBefore } from "../browser/clock.ts";
import type { SavedGame } from "../saves/saved-game.ts";

export interface Found {
  inTab: SavedGame | undefined;
  /** A daily or a challenge, as this device remembers it. */
  onDevice: SavedGame | undefined;
  /** Whether the screen came back by a reload or by Back, rather than by a link. */
  isRestored: boolean;
  today: string;
}

/** A game to `show` at once, or one to `offer`. With neither, a new game starts. */
export type Opening = { show?: SavedGame | undefined; offer?: SavedGame | undefined };

/** Whether the address asks for today's game, and the day has turned since this one began. */
export function isPastDaily(target: PlayTarget, { began }: SavedGame, today: string): boolean {
  return target.kind === "daily" && target.date === "today" && began !== today;
}

/** What to do with saved games when an address opens. */
export function openingOf(target: PlayTarget, { inTab, onDevice, isRestored, today }: Found): Opening {
  const isRunning = inTab?.view.status === "playing";
  if (target.kind === "fresh") return isRunning || isRestored ? { show: inTab } : {};

  // From here on, another pupil may be looking, who has not found the secret yet.
  if (!isRunning || inTab.view.history.length === 0) return { offer: onDevice };
  if (isPastDaily(target, inTab, today)) {
    return isRestored && inTab.began === dayBefore(today) ? { show: inTab } : { offer: onDevice };
  }
  return isRestored ? { show: inTab } : { offer: inTab };
}

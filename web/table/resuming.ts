import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { addDays } from "../browser/clock.ts";
import { isRemembered } from "../saves/remembered.ts";
import { type SavedGame, triesOf, withDate } from "../saves/saved-game.ts";

export interface Found {
  inTab: SavedGame | undefined;
  hasDrafts: boolean;
  /** A daily or a challenge, as this device remembers it. */
  onDevice: SavedGame | undefined;
  /** Whether the screen came back by a reload or by Back, rather than by a link. */
  isRestored: boolean;
  today: string;
}

/** A game to `show` at once, or one to `offer`. With neither, a new game starts. */
export type Choice = { show?: SavedGame | undefined; offer?: SavedGame | undefined };

/** Whether the address asks for today's game, and the day has turned since this one began. */
export function hasDayTurned(target: PlayTarget, { began }: SavedGame, today: string): boolean {
  return formatTarget(withDate(target, began)) !== formatTarget(withDate(target, today));
}

export function isTouched({ view, hints, notes }: SavedGame): boolean {
  return triesOf(view).used > 0 || hints > 0 || notes !== "";
}

/** What to do with saved games when an address opens. */
export function chooseSave(target: PlayTarget, found: Found): Choice {
  const { inTab, hasDrafts, onDevice, isRestored, today } = found;
  const isRunning = inTab?.view.status === "playing";
  if (!isRemembered(target))
    return isRunning || (isRestored && target.kind === "fresh") ? { show: inTab } : {};

  // Drafts with no game were typed while one was starting.
  if (!inTab && hasDrafts && isRestored) return {};

  // From here on, another pupil may be looking, who has not found the secret yet.
  if (!isRunning || !(isTouched(inTab) || (hasDrafts && isRestored))) return { offer: onDevice };
  if (hasDayTurned(target, inTab, today)) {
    return isRestored && inTab.began === addDays(today, -1) ? { show: inTab } : { offer: onDevice };
  }
  return isRestored ? { show: inTab } : { offer: inTab };
}

import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { addDays } from "../../worker/core/calendar.ts";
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

/** Whether the game holds anything of its player's own. */
export function isTouched({ view, hints, notes }: SavedGame): boolean {
  return triesOf(view).used > 0 || hints > 0 || notes !== "";
}

/** A puzzle is begun as soon as its rows show: thinking is all there is to do before its only try. */
export const isBegun = (game: SavedGame): boolean => isTouched(game) || Boolean(game.view.given);

/** Whether the device's copy of a game has gone further than a tab's, and so was played in another tab. */
export function isAhead(onDevice: SavedGame | undefined, inTab: SavedGame): boolean {
  return onDevice !== undefined && onDevice.view.history.length > inTab.view.history.length;
}

/** A daily or a challenge has one secret for everyone, and the next pupil may be looking. */
function chooseSharedSave(target: PlayTarget, found: Found): Choice {
  const { inTab, hasDrafts, onDevice, isRestored, today } = found;
  const wasTyping = hasDrafts && isRestored;
  // Drafts with no game were typed while one was starting.
  if (!inTab && wasTyping) return {};

  const own = inTab?.view.status === "playing" && (isBegun(inTab) || wasTyping) ? inTab : undefined;
  const isCurrent = own && !hasDayTurned(target, own, today);
  // A reload finds the player's own game, even just after midnight.
  if (own && isRestored && (isCurrent || own.began === addDays(today, -1))) return { show: own };

  const saved = isCurrent && (own.isReplay || !isAhead(onDevice, own)) ? own : onDevice;
  return saved && isTouched(saved) ? { offer: saved } : { show: saved };
}

/** What to do with saved games when an address opens. */
export function chooseSave(target: PlayTarget, found: Found): Choice {
  if (isRemembered(target)) return chooseSharedSave(target, found);
  const { inTab, isRestored } = found;
  return inTab?.view.status === "playing" || (isRestored && target.kind === "ordinary")
    ? { show: inTab }
    : {};
}

import { formatTarget, type PlayTarget, type Target } from "../../worker/core/address.ts";
import { addDays } from "../../worker/core/calendar.ts";
import type { Visit } from "../browser/navigation.ts";
import { keyOf, offeredKey, playingSlot } from "../saves/records.ts";
import { draftsSlot, isOver, isTouched } from "../saves/saved-game.ts";
import type { Browser, Stores } from "../saves/slot.ts";
import { hasDayTurned, withDate } from "./addresses.ts";
import { modeOf } from "./modes.ts";
import { findGame, type PastGame, sharedGameOf, unfinishedAt } from "./past-games.ts";

// Which saved game an address opens on. The pupil who played it may have left, and another sat down.

export type Arrival = Visit["arrival"];

export interface Opening {
  /** With none, a new game starts. */
  found?: PastGame | undefined;
  /** The player is asked before that game goes on. */
  isOffered?: boolean;
}

const wasOffering = (target: Target, { tab }: Stores): boolean => tab.read(offeredKey(target)) !== undefined;

/** Only someone who asks for the game, or reloads it in the middle of play, is surely its player. */
export function isSamePlayer(target: Target, arrival: Arrival, stores: Stores): boolean {
  return arrival === "request" || (arrival === "reload" && !wasOffering(target, stores));
}

/** The game that this tab last showed at this address. */
function gameOfTab(asked: PlayTarget, browser: Browser): PastGame | undefined {
  const noted = playingSlot(formatTarget(asked), browser.tab).load();
  return noted && findGame({ target: withDate(asked, noted.date ?? browser.today()), id: noted.id }, browser);
}

/** A tab goes on with its own game. With none, it offers one that another tab left unfinished. */
function ordinaryOpening(asked: PlayTarget, arrival: Arrival, browser: Browser): Opening {
  if (arrival === "request") return { found: unfinishedAt(asked, browser) };
  const own = wasOffering(asked, browser) ? undefined : gameOfTab(asked, browser);
  // A link is for playing, so it passes over a result.
  const isPassedOver = own && isOver(own.record) && arrival === "link";
  if (own && !isPassedOver) return { found: own };
  if (isSamePlayer(asked, arrival, browser)) return {};
  return { found: unfinishedAt(asked, browser), isOffered: true };
}

/** A game that was begun before midnight can still be finished on the next day. */
function mayGoOn(asked: PlayTarget, { name, record }: PastGame, today: string): boolean {
  const isRecent = [today, addDays(today, -1)].some((day) => !hasDayTurned(asked, name.target, day));
  return isRecent && !isOver(record);
}

/** The rows would spoil the secret for the next pupil, so only their own player sees them unasked. */
function sharedOpening(asked: PlayTarget, arrival: Arrival, browser: Browser): Opening {
  const own = arrival === "link" ? undefined : gameOfTab(asked, browser);
  const goesOn = own !== undefined && mayGoOn(asked, own, browser.today());
  const found = goesOn ? own : sharedGameOf(withDate(asked, browser.today()), browser);
  const isShown = goesOn ? isSamePlayer(asked, arrival, browser) : arrival === "request";
  return { found, isOffered: found !== undefined && isTouched(found.record) && !isShown };
}

export function openingOf(asked: PlayTarget, arrival: Arrival, browser: Browser): Opening {
  return (modeOf(asked).isShared ? sharedOpening : ordinaryOpening)(asked, arrival, browser);
}

/** What was typed in this tab and not sent comes back, but only onto the board that it was typed on. */
export function draftsOf(asked: PlayTarget, arrival: Arrival, opening: Opening, browser: Browser): string[] {
  const { found, isOffered } = opening;
  const own = gameOfTab(asked, browser);
  const isOwnGame = own && found && keyOf(found.name) === keyOf(own.name);
  // Before its first guess a game has no record, so only a reload or Back can lead to that same empty board.
  const isOwnEmptyBoard = !own && arrival !== "link";
  const isSameBoard = isOwnGame || isOwnEmptyBoard;
  // It hints at a shared secret just as rows do. An offer hides both.
  const isSafe = !modeOf(asked).isShared || isOffered || isSamePlayer(asked, arrival, browser);
  return isSameBoard && isSafe ? (draftsSlot(browser.tab, asked).load()?.drafts ?? []) : [];
}

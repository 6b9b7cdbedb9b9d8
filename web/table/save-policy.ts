import { formatTarget, type PlayTarget, type Target } from "../../worker/core/address.ts";
import { addDays } from "../../worker/core/calendar.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { Visit } from "../browser/navigation.ts";
import {
  forgetOldest,
  type GameRecord,
  ordinaryGames,
  playingSlot,
  type RecordName,
  recordSlot,
  seenSlot,
} from "../saves/records.ts";
import {
  type CoachGame,
  draftsSlot,
  isOver,
  isTouched,
  type SavedGame,
  triesOf,
  wonIn,
} from "../saves/saved-game.ts";
import type { Saving, Stores } from "../saves/slot.ts";
import {
  changeStatistics,
  loadStatistics,
  markOf,
  tallyName,
  withGame,
  withTally,
} from "../saves/statistics.ts";
import { tallyAgainstCoach } from "../saves/tallies.ts";
import { dateOf, hasDayTurned, withDate } from "./addresses.ts";
import { modeOf } from "./modes.ts";

// What is saved, resumed and counted, for every kind of game. It is five rules:
//
// 1. A game has one record on the device. Every tab shows it, and catches up with it before it sends a guess.
// 2. It counts once, and only if the device had not seen its secret, or clues of it, outside that record.
//    Anything else is a replay.
// 3. A replay is marked wherever its score shows.
// 4. The rows of a shared secret show only on request, except on a reload of the tab that was playing.
// 5. Closing the tab loses nothing.

/** All that the policy knows of the world. The page gives the browser's, and tests give their own. */
export interface Browser extends Stores {
  today(): string;
  now(): number;
  newId(): string;
}

/** With `request`, the player has just asked to see this game. */
export type Arrival = Visit["arrival"] | "request";

export interface FoundGame {
  name: RecordName;
  record: GameRecord;
}

// Rules 1 to 3: one record, which counts once.

export function markAsSeen(target: PlayTarget, browser: Browser): void {
  seenSlot(formatTarget(target), browser).save({ savedAt: browser.now() });
}

/** The statistics remember a daily for longer than its record lasts, and may come from another device. */
export function isReplay({ target, id }: RecordName, browser: Browser): boolean {
  if (!modeOf(target).isShared) return false;
  const isCounted = markOf(loadStatistics(browser.device), target) !== undefined;
  return id !== undefined || isCounted || seenSlot(formatTarget(target), browser).load() !== undefined;
}

/** A game that is under way becomes a replay as soon as its secret is seen elsewhere. */
export function recordOf(name: RecordName, browser: Browser): GameRecord | undefined {
  const record = recordSlot(name, browser).load();
  return record && !isOver(record) && isReplay(name, browser) ? { ...record, isReplay: true } : record;
}

/** Where a game that has just started will be saved. Playing a shared secret again leaves its record as it is. */
export function nameForNewGame(target: PlayTarget, isPlayedAgain: boolean, browser: Browser): RecordName {
  if (!modeOf(target).isShared) return { target, id: browser.newId() };
  const slot = recordSlot({ target }, browser);
  // Its rows can no longer be read, but the player has read them.
  if (slot.problem()) markAsSeen(target, browser);
  return isPlayedAgain && slot.load() ? { target, id: browser.newId() } : { target };
}

export function saveGame(name: RecordName, game: SavedGame, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const old = slot.load();
  slot.save({ ...game, began: old?.began ?? browser.today(), savedAt: browser.now() });
  // Only in a puzzle does a hint tell more than the rows do.
  const hasOwnClues = triesOf(game.view).used > 0 || (game.view.given !== undefined && game.hints > 0);
  if (game.isReplay && name.id !== undefined && hasOwnClues) markAsSeen(name.target, browser);
  if (!old) forgetOldest(browser);
}

/** For a game that has just ended, and is saved. Gives `undefined` if it is not one that counts. */
export function countGame(name: RecordName, game: SavedGame, browser: Browser): Saving | undefined {
  const { target } = name;
  const { isCounted, isDaily } = modeOf(target);
  if (!isCounted || game.isReplay) return undefined;
  const [today, tries, date] = [browser.today(), wonIn(game.view), isDaily ? dateOf(target) : undefined];
  const began = recordOf(name, browser)?.began ?? today;
  // A past day's game never mends a streak, but one that was begun in time may end after midnight.
  const joinsStreak = date !== undefined && tries > 0 && began <= date && today <= addDays(date, 1);
  const finished = { name: tallyName(target, game.view), tries, date, joinsStreak };
  return changeStatistics(browser.device, browser.newId, (old) => withGame(old, finished, today));
}

/** The record takes the coach's score once, and with it the statistics do. */
export function countAgainstCoach(
  name: RecordName,
  { token }: View,
  coach: CoachGame,
  browser: Browser,
): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (record?.view.token !== token || record.coach) return;
  slot.save({ ...record, coach });
  if (!modeOf(name.target).isCounted || record.isReplay || record.hints > 0) return;
  const added = tallyAgainstCoach(wonIn(record.view), coach.tries);
  changeStatistics(browser.device, browser.newId, (old) =>
    withTally(old, tallyName(name.target, record.view), added),
  );
}

/** Makes room for another game of that name. If this one showed any clue, that one is a replay. */
export function forgetGame(name: RecordName, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (!record) return;
  if (isTouched(record) && modeOf(name.target).isShared) markAsSeen(name.target, browser);
  slot.save(undefined);
}

// Rule 4: what shows when an address opens.

const offerKey = (target: Target): string => `offered:${formatTarget(target)}`;

/** A tab that is offering a game is not playing it, so a reload must not show it. */
export function noteOffer(target: Target, isOffered: boolean, { tab }: Stores): void {
  tab.write(offerKey(target), isOffered ? "yes" : undefined);
}

export function mayShowRows(target: Target, arrival: Arrival, { tab }: Stores): boolean {
  return arrival === "request" || (arrival === "reload" && tab.read(offerKey(target)) === undefined);
}

/** `asked` is the address, whose date may be `today`. */
export function notePlaying(asked: PlayTarget, name: RecordName | undefined, { tab }: Stores): void {
  playingSlot(formatTarget(asked), tab).save(name && { date: dateOf(name.target), id: name.id });
}

function find(name: RecordName, browser: Browser): FoundGame | undefined {
  const record = recordOf(name, browser);
  return record && { name, record };
}

function lastPlayedInTab(asked: PlayTarget, browser: Browser): FoundGame | undefined {
  const playing = playingSlot(formatTarget(asked), browser.tab).load();
  return (
    playing && find({ target: withDate(asked, playing.date ?? browser.today()), id: playing.id }, browser)
  );
}

/** With `isTabsOwn`, this tab was the last to play it, so what was typed there belongs to it. */
export type Opening = FoundGame & { isOffered: boolean; isTabsOwn: boolean };

/** The saved game that an address opens on. With none, a new game starts. */
export function openingFor(asked: PlayTarget, arrival: Arrival, browser: Browser): Opening | undefined {
  const own = lastPlayedInTab(asked, browser);
  if (!modeOf(asked).isShared) {
    const isWanted = own && (!isOver(own.record) || arrival !== "link");
    return isWanted ? { ...own, isOffered: false, isTabsOwn: true } : undefined;
  }
  // A tab that comes back goes on with its replay, or with the game that it began just before midnight.
  const days = [browser.today(), addDays(browser.today(), -1)];
  const isRecent = own && days.some((day) => !hasDayTurned(asked, own.name.target, day));
  const goesOn = isRecent && arrival !== "link" && !isOver(own.record);
  const found = goesOn ? own : find({ target: withDate(asked, browser.today()) }, browser);
  if (!found) return undefined;
  const isShown = (goesOn || arrival === "request") && mayShowRows(asked, arrival, browser);
  const isTabsOwn = own?.record.view.token === found.record.view.token;
  return { ...found, isOffered: isTouched(found.record) && !isShown, isTabsOwn };
}

// Rule 5: what is offered again once the tab has gone.

/** For an ordinary game that the player has given up for a new one. */
export function abandonGame(name: RecordName, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (record && !isOver(record) && name.id !== undefined) slot.save({ ...record, isAbandoned: true });
}

export function latestUnfinished(browser: Browser): FoundGame | undefined {
  return ordinaryGames(browser)
    .flatMap((name) => find(name, browser) ?? [])
    .filter(({ record }) => !isOver(record) && !record.isAbandoned)
    .sort((one, other) => other.record.savedAt - one.record.savedAt)[0];
}

/** Makes it the game that its address opens on, in this tab. */
export function takeUp(name: RecordName, browser: Browser): void {
  if (lastPlayedInTab(name.target, browser)?.name.id === name.id) return;
  draftsSlot(browser.tab, name.target).save(undefined);
  notePlaying(name.target, name, browser);
}

/** How far a series of games, such as a class's rounds, has got. `rank` is the first that is not over. */
export function progressIn(series: PlayTarget[], browser: Browser): { records: GameRecord[]; rank: number } {
  const records = series.map((target) => recordOf({ target }, browser));
  const rank = records.findIndex((record) => !record || !isOver(record));
  return { records: records.flatMap((record) => record ?? []), rank: rank < 0 ? series.length : rank };
}

export function startSeriesAgain(series: PlayTarget[], browser: Browser): void {
  for (const target of series) {
    forgetGame({ target }, browser);
    draftsSlot(browser.tab, target).save(undefined);
  }
}

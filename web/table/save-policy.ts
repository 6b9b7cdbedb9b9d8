import { formatTarget, type PlayTarget, type Target } from "../../worker/core/address.ts";
import { addDays } from "../../worker/core/calendar.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { Visit } from "../browser/navigation.ts";
import {
  forgetOldest,
  type GameRecord,
  namesWithId,
  playingSlot,
  REPLAY,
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
  return id === REPLAY || isCounted || seenSlot(formatTarget(target), browser).load() !== undefined;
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
  if (!isPlayedAgain || !slot.load()) return { target };
  const replay = { target, id: REPLAY };
  recordSlot(replay, browser).save(undefined);
  return replay;
}

export function saveGame(name: RecordName, game: SavedGame, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const old = slot.load();
  slot.save({ ...game, began: old?.began ?? browser.today(), savedAt: browser.now() });
  // Only in a puzzle does a hint tell more than the rows do.
  const hasOwnClues = triesOf(game.view).used > 0 || (game.view.given !== undefined && game.hints > 0);
  if (name.id === REPLAY && hasOwnClues) markAsSeen(name.target, browser);
  if (!old) forgetOldest(browser, latestUnfinished(browser)?.name);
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
  const added = tallyAgainstCoach(wonIn(record.view), coach.tries, record.view.gaveUp);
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

/** What a shared secret has come to. A replay stands in front of a result until it ends, and of a game that it spoilt. */
export function latestGameOf(target: PlayTarget, browser: Browser): FoundGame | undefined {
  const [first, again] = [find({ target }, browser), find({ target, id: REPLAY }, browser)];
  if (!first || !again || !isTouched(again.record)) return first;
  return (isOver(first.record) ? !isOver(again.record) : first.record.isReplay) ? again : first;
}

/** A tab that comes back goes on with its own game, even if that is yesterday's. */
function gameToGoOnWith(asked: PlayTarget, browser: Browser): FoundGame | undefined {
  const own = lastPlayedInTab(asked, browser);
  const days = [browser.today(), addDays(browser.today(), -1)];
  const isRecent = own && days.some((day) => !hasDayTurned(asked, own.name.target, day));
  return isRecent && !isOver(own.record) ? own : undefined;
}

export type Opening = FoundGame & { isOffered: boolean };

/** The saved game that an address opens on. With none, a new game starts. */
export function openingFor(asked: PlayTarget, arrival: Arrival, browser: Browser): Opening | undefined {
  if (!modeOf(asked).isShared) {
    const own = lastPlayedInTab(asked, browser);
    return own && !(isOver(own.record) && arrival === "link") ? { ...own, isOffered: false } : undefined;
  }
  const own = arrival === "link" ? undefined : gameToGoOnWith(asked, browser);
  const found = own ?? latestGameOf(withDate(asked, browser.today()), browser);
  const isShown = arrival === "request" || (own !== undefined && mayShowRows(asked, arrival, browser));
  return found && { ...found, isOffered: isTouched(found.record) && !isShown };
}

/** What was typed and not sent. It is a clue too, so it is hidden wherever rows would be. */
export function draftsFor(
  asked: PlayTarget,
  arrival: Arrival,
  opening: Opening | undefined,
  browser: Browser,
): string[] {
  const isOwnGame =
    opening && lastPlayedInTab(asked, browser)?.record.view.token === opening.record.view.token;
  const isOwn = isOwnGame || arrival !== "link";
  const isSafe = !modeOf(asked).isShared || opening?.isOffered || mayShowRows(asked, arrival, browser);
  return (isOwn && isSafe && draftsSlot(browser.tab, asked).load()?.drafts) || [];
}

// Rule 5: what is offered again once the tab has gone.

/** For an ordinary game that the player has given up for a new one. */
export function abandonGame(name: RecordName, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (record && !isOver(record) && !modeOf(name.target).isShared) slot.save({ ...record, isAbandoned: true });
}

/** Only the last game of each address can be it: an earlier one was left for good. */
export function latestUnfinished(browser: Browser): FoundGame | undefined {
  const oldestFirst = namesWithId(browser)
    .filter(({ target }) => !modeOf(target).isShared)
    .flatMap((name) => find(name, browser) ?? [])
    .sort((one, other) => one.record.savedAt - other.record.savedAt);
  const lastOfEach = new Map(oldestFirst.map((found) => [formatTarget(found.name.target), found]));
  return oldestFirst
    .filter((found) => lastOfEach.get(formatTarget(found.name.target)) === found)
    .filter(({ record }) => !isOver(record) && !record.isAbandoned)
    .at(-1);
}

/** How many of the latest games that ended at this address were won, among those that the device still holds. */
export function winsInARow(target: PlayTarget, browser: Browser): number {
  const latestFirst = namesWithId(browser)
    .filter((name) => formatTarget(name.target) === formatTarget(target))
    .flatMap((name) => recordOf(name, browser) ?? [])
    .filter(isOver)
    .sort((one, other) => other.savedAt - one.savedAt);
  const rank = latestFirst.findIndex(({ view }) => view.status !== "won");
  return rank < 0 ? latestFirst.length : rank;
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

import { formatTarget, type PlayTarget, type RoundsTarget } from "../../worker/core/address.ts";
import { addDays } from "../../worker/core/calendar.ts";
import type { View } from "../../worker/core/protocol.ts";
import { roundsOf, seriesOf } from "../../worker/core/rounds.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { addResult } from "../saves/device-statistics.ts";
import {
  forgetOldest,
  keyOf,
  knownRestartSlot,
  offeredKey,
  playingSlot,
  REPLAY,
  type RecordName,
  recordSlot,
  restartSlot,
  seenSlot,
} from "../saves/records.ts";
import {
  type CoachGame,
  draftsSlot,
  hasGivenClues,
  isBegun,
  isOver,
  isSameSave,
  isTouched,
  type SavedGame,
  savedPartOf,
  triesOf,
  wonIn,
} from "../saves/saved-game.ts";
import type { Browser, Saving } from "../saves/slot.ts";
import { type Run, tallyName } from "../saves/statistics.ts";
import { tallyAgainstCoach, tallyOfOneGame } from "../saves/tallies.ts";
import { dateOf, hasDayTurned, withDate } from "./addresses.ts";
import { hasBeatenDemon } from "./demon/outcome.ts";
import { inputOf, type Notice, shown, type Table, type TableEvent, unsentDrafts } from "./model.ts";
import { type Mode, modeOf } from "./modes.ts";
import { type Arrival, draftsOf, isSamePlayer, openingOf } from "./opening.ts";
import {
  findGame,
  gamesInHand,
  isCompared,
  isReplay,
  type PastGame,
  type Progress,
  progressIn,
  wereRoundsErased,
} from "./past-games.ts";

// What is saved, resumed and counted, for every kind of game. It is five rules:
//
// 1. A game has one record on the device. Every tab shows it, and catches up with it before it sends a guess.
// 2. It counts once, and only if the device had not seen its secret, or clues of it, outside that record.
//    Anything else is a replay.
// 3. A replay is marked wherever its score shows.
// 4. The rows of a shared secret show only on request, except on a reload of the tab that was playing.
// 5. An unfinished game is lost only when the player chooses so.
//
// Each exported function is one thing that happens, and writes all that follows from it.

export interface TableRequest {
  /** As the address has it, so its date may be `today`. */
  asked: PlayTarget;
  mode: Mode;
  /** The rules, if they are known before the server's reply. */
  setup: Setup | undefined;
  arrival: Arrival;
  /** The score of the friend who sent the link. */
  scoreToBeat?: number | undefined;
}

/** A tab's place at one game: what the policy remembers from one thing that happens to the next. */
export interface Seat extends TableRequest {
  name: RecordName;
  /** What the record held when this tab last read or wrote it. */
  saved: SavedGame | undefined;
  /** While a reply is awaited, the day on which the wait began. The reply counts for that day. */
  waitingSince?: string | undefined;
}

/** Something for the table to take in, and the seat as it then stands. */
export interface News {
  seat: Seat;
  event: TableEvent;
}

const WARNING_KEY = "warning";
const TOLD_KEY = "told-full";

/** Of the games that are not done with. Only a computer that is shared for years comes near it. */
const MOST_IN_HAND = 200;

function newName(asked: PlayTarget, browser: Browser): RecordName {
  return {
    target: withDate(asked, browser.today()),
    id: modeOf(asked).isShared ? undefined : browser.newId(),
  };
}

/** Any game that the device plays against this secret from now on is a replay. */
export function secretIsSeen(target: PlayTarget, browser: Browser): void {
  seenSlot(formatTarget(target), browser).save({ savedAt: browser.now() });
}

export function addressOpens(request: TableRequest, browser: Browser): { seat: Seat; table: Table } {
  const { asked, mode, setup, arrival } = request;
  const opening = openingOf(asked, arrival, browser);
  const { found } = opening;
  const drafts = draftsOf(asked, arrival, opening, browser);
  const warns = mode.hasWarning && browser.tab.read(WARNING_KEY) !== undefined;

  function firstTable(): Table {
    if (!found) {
      const notice: Notice | undefined = arrival === "erased" ? { reason: "erased" } : undefined;
      return { phase: "starting", setup, input: { drafts, notes: "", warns }, queue: [], notice };
    }
    const game = { ...savedPartOf(found.record), drafts, warns, allowed: [] };
    if (opening.isOffered) return { phase: "offered", game };
    return shown(game, !mode.isShared && triesOf(game.view).used > 0 ? { reason: "resumed" } : undefined);
  }

  const table = firstTable();
  const name = found?.name ?? newName(asked, browser);
  const scoreToBeat = request.scoreToBeat ?? found?.record.scoreToBeat;
  const seat = { ...request, name, saved: found?.record, scoreToBeat };
  return { seat: gameChanges(seat, table, browser), table };
}

function takeIn(seat: Seat, { record }: PastGame): News {
  const isHidden = seat.mode.isShared && isOver(record);
  return {
    seat: { ...seat, saved: record },
    event: { type: "caughtUp", saved: savedPartOf(record), isHidden },
  };
}

/** What other tabs have done meanwhile. With `erased`, one has started the rounds again: this round must go. */
export function tabCatchesUp(seat: Seat, table: Table, browser: Browser): News | "erased" | undefined {
  const rounds = seriesOf(seat.asked);
  if (rounds && wereRoundsErased(rounds, browser)) return "erased";
  if (!("game" in table) || table.phase === "over") return undefined;
  const found = findGame(seat.name, browser);
  return found && !isSameSave(found.record, table.game) ? takeIn(seat, found) : undefined;
}

/** The server has sent a new game, or its reply to a move. */
export function serverReplies(seat: Seat, table: Table, view: View, browser: Browser): News {
  const { name } = seat;
  if ("game" in table) {
    return {
      seat,
      event: { type: "replied", view, isReplay: table.game.isReplay || isReplay(name, browser) },
    };
  }
  const slot = recordSlot(name, browser);
  // A secret has one replay, so the new one takes the place of the last.
  if (name.id === REPLAY) slot.save(undefined);
  // These rows can no longer be read, but the player has read them.
  if (slot.problem()) secretIsSeen(name.target, browser);
  const begunElsewhere = findGame(name, browser);
  if (begunElsewhere) return takeIn(seat, begunElsewhere);
  return { seat, event: { type: "started", view, isReplay: isReplay(name, browser) } };
}

function saveRecord({ name, scoreToBeat }: Seat, game: SavedGame, day: string, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const old = slot.load();
  slot.save({
    ...savedPartOf(game),
    began: old?.began ?? day,
    savedAt: browser.now(),
    scoreToBeat: scoreToBeat ?? old?.scoreToBeat,
  });
  if (name.id === REPLAY && hasGivenClues(game)) secretIsSeen(name.target, browser);
  if (old) return;
  const spared = gamesInHand(browser).map((kept) => kept.name);
  forgetOldest(browser, spared.slice(0, MOST_IN_HAND));
}

/** What a reload of this tab needs: which game it showed, and what was typed there. */
function saveInTab({ asked, mode, name, saved }: Seat, table: Table, { tab }: Browser): void {
  const drafts = table.phase === "over" ? [] : unsentDrafts(table);
  draftsSlot(tab, asked).save(drafts.length > 0 ? { drafts } : undefined);
  playingSlot(formatTarget(asked), tab).save(saved && { date: dateOf(name.target), id: name.id });
  tab.write(offeredKey(asked), table.phase === "offered" ? "yes" : undefined);
  if (mode.hasWarning) tab.write(WARNING_KEY, inputOf(table).warns ? "on" : undefined);
}

function isWorthSaving(game: SavedGame, { saved, arrival }: Seat): boolean {
  if (saved) return !isSameSave(saved, game);
  // Erasing must leave nothing, not even the puzzle that opens in the place of the old one.
  return arrival === "erased" ? isTouched(game) : isBegun(game);
}

const dayOf = (seat: Seat, browser: Browser): string => seat.waitingSince ?? browser.today();

export function gameChanges(seat: Seat, table: Table, browser: Browser): Seat {
  const day = dayOf(seat, browser);
  const changed = "game" in table && isWorthSaving(table.game, seat) ? table.game : undefined;
  if (changed) saveRecord(seat, changed, day, browser);
  const isWaiting = table.phase === "starting" || table.phase === "sending";
  const after = { ...seat, saved: changed ?? seat.saved, waitingSince: isWaiting ? day : undefined };
  saveInTab(after, table, browser);
  return after;
}

/** `day` is that of the last move. */
function count(name: RecordName, game: SavedGame, day: string, browser: Browser): Saving {
  const { view } = game;
  const [tally, tries, date] = [tallyName(name.target, view), wonIn(view), dateOf(name.target)];
  const duel = view.demon && { beaten: Number(hasBeatenDemon(game)) };
  const tallies = { [tally]: { ...tallyOfOneGame(tries), ...duel } };
  if (date === undefined) return addResult(keyOf(name), { tallies }, browser);
  // A past day's game never mends a streak, but one that was begun in time may end after midnight.
  const began = recordSlot(name, browser).load()?.began ?? day;
  const isInTime = began <= date && day <= addDays(date, 1);
  const runs: Run[] = tries > 0 && isInTime ? [[date, date]] : [];
  return addResult(keyOf(name), { tallies, runs, marks: { [date]: { [tally]: tries } } }, browser);
}

/** What went wrong with the statistics, if the player should hear of it. */
function noticeOf(saving: Saving, { tab, device }: Browser): Notice | undefined {
  // Where storage is blocked, as in a sandbox, nobody expects statistics.
  if (saving === "saved" || !device.keys()) return undefined;
  // The other troubles last, so a tab says them once.
  if (saving !== "setAside") {
    if (tab.read(TOLD_KEY)) return undefined;
    tab.write(TOLD_KEY, "yes");
  }
  return { reason: "statistics", saving };
}

export interface Counting {
  seat: Seat;
  isCounted?: boolean;
  notice?: Notice | undefined;
}

/** This tab has played the last move. */
export function gameEnds(before: Seat, table: Extract<Table, { phase: "over" }>, browser: Browser): Counting {
  const seat = gameChanges(before, table, browser);
  if (!seat.mode.isCounted || table.game.isReplay) return { seat };
  const saving = count(seat.name, table.game, dayOf(before, browser), browser);
  return { seat, isCounted: saving === "saved", notice: noticeOf(saving, browser) };
}

/** The coach has played the secret of a finished game. The record takes its score once, and so do the statistics. */
export function coachFinishes(name: RecordName, { token }: View, coach: CoachGame, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (record?.view.token !== token || record.coach) return;
  slot.save({ ...record, coach });
  if (!isCompared({ name, record })) return;
  const tally = tallyAgainstCoach(wonIn(record.view), coach.tries, record.view.gaveUp);
  addResult(`coach:${keyOf(name)}`, { tallies: { [tallyName(name.target, record.view)]: tally } }, browser);
}

/** Erases a shared secret's record. The clues that it gave are not forgotten. */
function eraseRecord(name: RecordName, browser: Browser): void {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (!record) return;
  if (hasGivenClues(record)) secretIsSeen(name.target, browser);
  slot.save(undefined);
}

/** Puts the seat's game aside, and gives the name of the one that follows it. */
function makeRoom({ asked, mode, name, saved }: Seat, isRefused: boolean, browser: Browser): RecordName {
  const slot = recordSlot(name, browser);
  const record = slot.load();
  if (!mode.isShared) {
    // It is kept, since another tab may be playing it. It is only no longer offered.
    if (record && !isOver(record)) slot.save({ ...record, isAbandoned: true });
    return newName(asked, browser);
  }
  if (hasDayTurned(asked, name.target, browser.today())) return newName(asked, browser);
  if (!saved) return name;
  // A game that gave no clue spoils nothing, so the next one takes its place and counts.
  if (isRefused || (record && !hasGivenClues(record))) eraseRecord(name, browser);
  const first = { target: name.target };
  return recordSlot(first, browser).load() ? { ...first, id: REPLAY } : first;
}

/** The player asks for a new game, or has to: the server has refused the token of this one. */
export function playerStartsAgain(before: Seat, table: Table, browser: Browser): Seat {
  const name = makeRoom(before, table.notice?.reason === "dropped", browser);
  return gameChanges({ ...before, name, saved: undefined }, table, browser);
}

export interface OpenRounds extends Progress {
  /** Someone has begun them, who may not be this player. */
  isOffered: boolean;
  /** How the player comes to the round that is due. */
  arrival: Arrival;
}

export function roundsOpen(rounds: RoundsTarget, arrival: Arrival, browser: Browser): OpenRounds {
  const { tab } = browser;
  const wereErased = wereRoundsErased(rounds, browser);
  if (wereErased) for (const round of roundsOf(rounds)) draftsSlot(tab, round).save(undefined);
  knownRestartSlot(rounds, tab).save(restartSlot(rounds, browser).load());

  const progress = progressIn(rounds, browser);
  const isOwn = !wereErased && isSamePlayer(rounds, arrival, browser);
  const isOffered = progress.records.length > 0 && !isOwn;
  tab.write(offeredKey(rounds), isOffered ? "yes" : undefined);
  return { ...progress, isOffered, arrival: isOwn ? "request" : arrival };
}

/** For the next pupil. Every tab that still shows one of the rounds drops it. */
export function roundsStartAgain(rounds: RoundsTarget, browser: Browser): void {
  for (const target of roundsOf(rounds)) eraseRecord({ target }, browser);
  restartSlot(rounds, browser).save({ id: browser.newId(), savedAt: browser.now() });
}

import { formatTarget, type PlayTarget, type RoundsTarget } from "../../worker/core/address.ts";
import { addDays, daysBetween } from "../../worker/core/calendar.ts";
import { roundsOf, seriesOf } from "../../worker/core/rounds.ts";
import { loadStatistics } from "../saves/device-statistics.ts";
import {
  type GameRecord,
  knownRestartSlot,
  REPLAY,
  type RecordName,
  recordNames,
  recordSlot,
  restartSlot,
  seenSlot,
} from "../saves/records.ts";
import { isOver, isTouched } from "../saves/saved-game.ts";
import type { Stores } from "../saves/slot.ts";
import { markOf } from "../saves/statistics.ts";
import { dateOf } from "./addresses.ts";
import { modeOf } from "./modes.ts";

// Questions about the games that the device holds. Nothing here writes: that is for `save-policy.ts`.

export interface PastGame {
  name: RecordName;
  record: GameRecord;
}

/** Whether the device knows this game's secret, or clues of it, from outside the game. */
export function isReplay({ target, id }: RecordName, stores: Stores): boolean {
  const { isShared, isDemon } = modeOf(target);
  if (!isShared || isDemon) return false;
  if (id === REPLAY || seenSlot(formatTarget(target), stores).load()) return true;
  // The statistics remember a daily for longer than its record lasts, and may come from another device.
  return markOf(loadStatistics(stores.device), target) !== undefined;
}

/** A game that is under way becomes a replay as soon as its secret is seen elsewhere. */
export function findGame(name: RecordName, stores: Stores): PastGame | undefined {
  const record = recordSlot(name, stores).load();
  if (!record) return undefined;
  const isSpoilt = !isOver(record) && isReplay(name, stores);
  return { name, record: isSpoilt ? { ...record, isReplay: true } : record };
}

/** From the latest. */
function allGames(stores: Stores): PastGame[] {
  return recordNames(stores)
    .flatMap((name) => findGame(name, stores) ?? [])
    .sort((one, other) => other.record.savedAt - one.record.savedAt);
}

/** A shared secret can have two records: its first game, and a replay. This is the one to show. */
export function sharedGameOf(target: PlayTarget, stores: Stores): PastGame | undefined {
  const first = findGame({ target }, stores);
  const replay = findGame({ target, id: REPLAY }, stores);
  if (!first || !replay || !isTouched(replay.record)) return first;
  // A result comes back once its replay is over.
  if (isOver(first.record)) return isOver(replay.record) ? first : replay;
  // A first game that can still count matters more than a replay.
  return first.record.isReplay ? replay : first;
}

const isUnfinished = ({ record }: PastGame): boolean => !isOver(record) && !record.isAbandoned;

/** From the latest. */
export const gamesAt = (target: PlayTarget, stores: Stores): PastGame[] =>
  allGames(stores).filter(({ name }) => formatTarget(name.target) === formatTarget(target));

export const unfinishedAt = (target: PlayTarget, stores: Stores): PastGame | undefined =>
  gamesAt(target, stores).find(isUnfinished);

/** The unfinished game that the home page names. Today's dailies have their tiles, and older ones the calendar. */
export function gameToResume(today: string, stores: Stores): PastGame | undefined {
  const unfinished = allGames(stores).filter((game) => isUnfinished(game) && game.name.id !== REPLAY);
  // Yesterday's daily comes first, since it can join the streak only until tonight.
  return (
    unfinished.find(({ name }) => dateOf(name.target) === addDays(today, -1)) ??
    unfinished.find(({ name, record }) => !dateOf(name.target) && !seriesOf(name.target) && isTouched(record))
  );
}

/** Whether the statistics compare this game with the coach's. */
export function isCompared({ name, record }: PastGame): boolean {
  const { isCounted, hasReview } = modeOf(name.target);
  return isCounted && hasReview && !record.isReplay && record.hints === 0;
}

const awaitsCoach = (game: PastGame): boolean =>
  isOver(game.record) && isCompared(game) && !game.record.coach;

/** The games whose player left before the coach had played their secret. */
export const gamesAwaitingCoach = (stores: Stores): PastGame[] => allGames(stores).filter(awaitsCoach);

/** The games that are not done with, from the latest. */
export const gamesInHand = (stores: Stores): PastGame[] =>
  allGames(stores).filter((game) => isUnfinished(game) || awaitsCoach(game));

export interface Progress {
  /** Those of the rounds that are begun. */
  records: GameRecord[];
  /** The first round that is not over, from 0. After the last, it is the number of rounds. */
  rank: number;
}

export function progressIn(rounds: RoundsTarget, stores: Stores): Progress {
  const records = roundsOf(rounds).map((target) => findGame({ target }, stores)?.record);
  const rank = records.findIndex((record) => !record || !isOver(record));
  return { records: records.flatMap((record) => record ?? []), rank: rank < 0 ? records.length : rank };
}

/** Whether the rounds have been started again since this tab opened them. */
export function wereRoundsErased(rounds: RoundsTarget, stores: Stores): boolean {
  return knownRestartSlot(rounds, stores.tab).load()?.id !== restartSlot(rounds, stores).load()?.id;
}

/** A class meets again within a week. After that, its rounds were left for good. */
const DAYS_TO_RESUME_ROUNDS = 7;

/** The rounds that were last played, if some are still to play. */
export function roundsToResume(today: string, stores: Stores): RoundsTarget | undefined {
  const latest = allGames(stores).find(({ name }) => seriesOf(name.target));
  const rounds = latest && seriesOf(latest.name.target);
  if (!rounds || daysBetween(latest.record.began, today) > DAYS_TO_RESUME_ROUNDS) return undefined;
  return progressIn(rounds, stores).rank < roundsOf(rounds).length ? rounds : undefined;
}

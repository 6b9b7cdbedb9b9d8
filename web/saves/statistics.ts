import type { PlayTarget } from "../../worker/core/address.ts";
import { addDays, isDate } from "../../worker/core/calendar.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import { presetOf, type Setup } from "../../worker/core/setup.ts";
import type { Store } from "../browser/storage.ts";
import { type SavedGame, wonIn } from "./saved-game.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

/** Days in a row on which a daily was won: the first and the last. */
export type Run = [first: string, last: string];

function lengthOf([first, last]: Run): number {
  return Math.round((Date.parse(last) - Date.parse(first)) / 86_400_000) + 1;
}

/** A day may come in any order, so it can also join the runs on both of its sides. */
export function withDay(runs: Run[], date: string): Run[] {
  const touches = ([first, last]: Run): boolean => first <= addDays(date, 1) && addDays(date, -1) <= last;
  const dates = [date, ...runs.filter(touches).flat()].sort();
  const joined: Run = [dates[0] ?? date, dates.at(-1) ?? date];
  return [...runs.filter((run) => !touches(run)), joined].sort();
}

const longestOf = (runs: Run[]): number => Math.max(0, ...runs.map(lengthOf));

/** A streak lasts until a whole day has gone by with no win. */
export function currentStreak(runs: Run[], today: string): number {
  return longestOf(runs.filter(([, last]) => last >= addDays(today, -1)));
}

/** Longer wins share the last counter, which bounds the size of what is stored. */
export const LONGEST_COUNTED = 13;

/** Three years of playing every day. */
const MOST_DAYS = 1100;

/** `wins[0]` counts the wins in one try. */
export type Tally = { played: number; wins: number[] };

export interface Statistics {
  /** By `tallyName`. */
  tallies: Record<string, Tally>;
  runs: Run[];
  bestStreak: number;
  /** The dailies that are done, by date and then by `tallyName`: the tries that won, or 0 for a loss. */
  marks: Record<string, Record<string, number>>;
}

const NONE: Statistics = { tallies: {}, runs: [], bestStreak: 0, marks: {} };

const isRecordOf = (data: unknown, isValue: (value: unknown) => boolean): boolean =>
  isRecord(data) && Object.values(data).every(isValue);

const isTally = (data: unknown): boolean =>
  isRecord(data) && isCount(data.played) && Array.isArray(data.wins) && data.wins.every(isCount);

const isRun = (data: unknown): boolean => Array.isArray(data) && data.length === 2 && data.every(isDate);

function readVersion2({ tallies, runs, bestStreak, marks }: Record<string, unknown>): Statistics | undefined {
  const isSound =
    isRecordOf(tallies, isTally) &&
    Array.isArray(runs) &&
    runs.every(isRun) &&
    isCount(bestStreak) &&
    isRecordOf(marks, (day) => isRecordOf(day, isCount));
  return isSound ? ({ tallies, runs, bestStreak, marks } as Statistics) : undefined;
}

/** Version 1 has no marks, and only its latest run, as a last date and a length. */
function readVersion1({ tallies, streak }: Record<string, unknown>): Statistics | undefined {
  if (streak === undefined) return readVersion2({ ...NONE, tallies });
  if (!isRecord(streak) || !isDate(streak.lastDate) || !isCount(streak.length)) return undefined;
  // A length of centuries is damage, and no date could stand for its start.
  if (streak.length > 100_000) return undefined;
  const runs = streak.length > 0 ? [[addDays(streak.lastDate, 1 - streak.length), streak.lastDate]] : [];
  return readVersion2({ ...NONE, tallies, runs, bestStreak: streak.best });
}

export const STATISTICS_KEY = "statistics";

export function statisticsSlot(device: Store): SaveSlot<Statistics> {
  return slotIn(device, STATISTICS_KEY, [readVersion1, readVersion2]);
}

export const loadStatistics = (device: Store): Statistics => statisticsSlot(device).load() ?? NONE;

/** As in `number/facile`, `number/custom` or `mastermind/nsi/puzzle`. */
export function tallyName({ setup, isPuzzle }: { setup: Setup; isPuzzle?: true }): string {
  return `${setup.game}/${presetOf(setup) ?? "custom"}${isPuzzle ? "/puzzle" : ""}`;
}

/** A challenge's address does not hold its rules, so they come from the game as it was played. */
export function tallyNameOf(target: PlayTarget, played: Setup): string {
  return tallyName("setup" in target ? target : { setup: played });
}

/** Only a preset's daily has a mark: two sets of custom rules would share one. */
export function markOf({ marks }: Statistics, target: PlayTarget): number | undefined {
  return target.kind === "daily" && presetOf(target.setup)
    ? marks[target.date]?.[tallyName(target)]
    : undefined;
}

export const winsOf = ({ wins }: Tally): number => wins.reduce((sum, count) => sum + count, 0);

/** Tries for each win, to one decimal. Unknown with no win, or with one too long to have been counted exactly. */
export function averageOf(tally: Tally): number | undefined {
  if (winsOf(tally) === 0 || tally.wins[LONGEST_COUNTED - 1]) return undefined;
  const tries = tally.wins.reduce((sum, count, rank) => sum + count * (rank + 1), 0);
  return Math.round((10 * tries) / winsOf(tally)) / 10;
}

function withResult({ played, wins }: Tally, tries: number): Tally {
  const rank = Math.min(tries, LONGEST_COUNTED) - 1;
  const counts = Array.from({ length: LONGEST_COUNTED }, (_, at) => (wins[at] ?? 0) + Number(at === rank));
  return { played: played + 1, wins: counts };
}

/**
 * Counts a finished game, whose target has its date. It reads the counters just before it writes them,
 * so that games finished in two tabs both count. Gives false if the storage refused.
 */
export function countGame(device: Store, target: PlayTarget, { view, began }: SavedGame): boolean {
  let { tallies, runs, bestStreak, marks } = loadStatistics(device);
  const name = tallyNameOf(target, view);
  const tries = wonIn(view);
  tallies = { ...tallies, [name]: withResult(tallies[name] ?? { played: 0, wins: [] }, tries) };
  if (target.kind === "daily") {
    const days = Object.entries({ ...marks, [target.date]: { ...marks[target.date], [name]: tries } });
    marks = Object.fromEntries(days.sort(([one], [other]) => one.localeCompare(other)).slice(-MOST_DAYS));
    // A past day's game, begun late, is no part of a streak.
    if (tries > 0 && began <= target.date) runs = withDay(runs, target.date).slice(-MOST_DAYS);
    bestStreak = Math.max(bestStreak, longestOf(runs));
  }
  return statisticsSlot(device).save({ tallies, runs, bestStreak, marks });
}

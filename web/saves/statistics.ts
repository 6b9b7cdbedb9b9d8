import type { PlayTarget } from "../../worker/core/address.ts";
import { addDays, daysBetween, isDate } from "../../worker/core/calendar.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import { presetOf, type Setup } from "../../worker/core/setup.ts";
import type { Store } from "../browser/storage.ts";
import { statistics1To2, statistics2To3 } from "./migrations.ts";
import { type Format, type SaveSlot, type Saving, slotIn } from "./slot.ts";
import { combine, isTallies, type Tallies, type Tally, tallyOfOneGame } from "./tallies.ts";

/** Days in a row on which a daily was won: the first and the last. */
export type Run = [first: string, last: string];

export interface Statistics {
  /** Names this device's own games in a copy, so that no import counts them twice. Empty until the first save. */
  id: string;
  tallies: Tallies;
  /** The games of other devices, by their id. */
  imported: Record<string, Tallies>;
  runs: Run[];
  bestStreak: number;
  /** The dailies that are done, by date and then by `tallyName`: the tries that won, or 0 for a loss. */
  marks: Record<string, Record<string, number>>;
}

const NONE: Statistics = { id: "", tallies: {}, imported: {}, runs: [], bestStreak: 0, marks: {} };

/** Three years of playing every day. */
const MOST_DAYS = 1100;

const isRecordOf = (data: unknown, isValue: (value: unknown) => boolean): boolean =>
  isRecord(data) && Object.values(data).every(isValue);

const isRun = (data: unknown): boolean =>
  Array.isArray(data) && data.length === 2 && data.every(isDate) && `${data[0]}` <= `${data[1]}`;

function readStatistics(data: Record<string, unknown>): Statistics | undefined {
  const { id, tallies, imported, runs, bestStreak, marks } = data;
  const isSound =
    typeof id === "string" &&
    isTallies(tallies) &&
    isRecordOf(imported, isTallies) &&
    Array.isArray(runs) &&
    runs.every(isRun) &&
    isCount(bestStreak) &&
    isRecordOf(marks, (day) => isRecordOf(day, isCount));
  return isSound ? ({ id, tallies, imported, runs, bestStreak, marks } as Statistics) : undefined;
}

export const STATISTICS_KEY = "statistics";

export const STATISTICS_FORMAT: Format<Statistics> = [
  (data) => readStatistics(statistics2To3(statistics1To2(data))),
  (data) => readStatistics(statistics2To3(data)),
  readStatistics,
];

export const statisticsSlot = (device: Store): SaveSlot<Statistics> =>
  slotIn(device, STATISTICS_KEY, STATISTICS_FORMAT);

export const loadStatistics = (device: Store): Statistics => statisticsSlot(device).load() ?? NONE;

/** It reads just before it writes, so that games finished in two tabs both count. */
export function changeStatistics(
  device: Store,
  newId: () => string,
  change: (old: Statistics) => Statistics,
): Saving {
  const old = loadStatistics(device);
  const changed = change({ ...old, id: old.id || newId() });
  const latestDays = Object.entries(changed.marks)
    .sort(([one], [other]) => one.localeCompare(other))
    .slice(-MOST_DAYS);
  return statisticsSlot(device).save({
    ...changed,
    runs: changed.runs.slice(-MOST_DAYS),
    marks: Object.fromEntries(latestDays),
  });
}

/** The games of every device together. */
export function talliesOf({ tallies, imported }: Statistics): Tallies {
  return Object.values(imported).reduce((all, other) => combine(all, other, (a, b) => a + b), tallies);
}

/** As in `number/facile`, `number/custom` or `mastermind/nsi/puzzle`. A challenge's rules are those that were `played`. */
export function tallyName(target: PlayTarget, played: Setup): string {
  const setup = "setup" in target ? target.setup : played;
  return `${setup.game}/${presetOf(setup) ?? "custom"}${"isPuzzle" in target ? "/puzzle" : ""}`;
}

/** Only a preset's daily has a mark: two sets of custom rules would share one. */
export function markOf({ marks }: Statistics, target: PlayTarget): number | undefined {
  const hasMark = "date" in target && presetOf(target.setup);
  return hasMark ? marks[target.date]?.[tallyName(target, target.setup)] : undefined;
}

/** A run may come in any order, so it can also join those on both of its sides. */
function withRun(runs: Run[], [start, end]: Run): Run[] {
  const touches = ([first, last]: Run): boolean =>
    daysBetween(end, first) <= 1 && daysBetween(last, start) <= 1;
  const dates = [start, end, ...runs.filter(touches).flat()].sort();
  const joined: Run = [dates[0] ?? start, dates.at(-1) ?? end];
  return [...runs.filter((run) => !touches(run)), joined].sort();
}

/** A day that was won ahead of time joins its run only when it comes. */
function longestUpTo(today: string, runs: Run[]): number {
  return Math.max(0, ...runs.map(([first, last]) => daysBetween(first, last < today ? last : today) + 1));
}

/** A streak lasts until a whole day has gone by with no win. */
export function currentStreak({ runs }: Statistics, today: string): number {
  return longestUpTo(
    today,
    runs.filter(([, last]) => last >= addDays(today, -1)),
  );
}

export function longestStreak({ runs, bestStreak }: Statistics, today: string): number {
  return Math.max(bestStreak, longestUpTo(today, runs));
}

export function withTally(old: Statistics, name: string, added: Tally): Statistics {
  return { ...old, tallies: combine(old.tallies, { [name]: added }, (a, b) => a + b) };
}

export interface FinishedGame {
  /** From `tallyName`. */
  name: string;
  /** 0 for a loss. */
  tries: number;
  /** Only a daily has one. */
  date: string | undefined;
  joinsStreak: boolean;
}

export function withGame(
  old: Statistics,
  { name, tries, date, joinsStreak }: FinishedGame,
  today: string,
): Statistics {
  const { tallies } = withTally(old, name, tallyOfOneGame(tries));
  if (date === undefined) return { ...old, tallies };
  const marks = { ...old.marks, [date]: { ...old.marks[date], [name]: tries } };
  const runs = joinsStreak ? withRun(old.runs, [date, date]) : old.runs;
  return { ...old, tallies, marks, runs, bestStreak: longestStreak({ ...old, runs }, today) };
}

/** A device's counters only grow, so of two copies of them the higher holds the other's games too. */
export function withCopy(own: Statistics, copy: Statistics): Statistics {
  const devices = new Map([[own.id, own.tallies], ...Object.entries(own.imported)]);
  for (const [id, tallies] of [[copy.id, copy.tallies] as const, ...Object.entries(copy.imported)]) {
    devices.set(id, combine(devices.get(id) ?? {}, tallies, Math.max));
  }
  const dates = Object.keys({ ...copy.marks, ...own.marks });
  return {
    id: own.id,
    tallies: devices.get(own.id) ?? {},
    imported: Object.fromEntries([...devices].filter(([id]) => id !== own.id)),
    runs: copy.runs.reduce(withRun, own.runs),
    bestStreak: Math.max(own.bestStreak, copy.bestStreak),
    marks: Object.fromEntries(dates.map((date) => [date, { ...copy.marks[date], ...own.marks[date] }])),
  };
}

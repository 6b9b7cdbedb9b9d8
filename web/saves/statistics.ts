import type { PlayTarget } from "../../worker/core/address.ts";
import { addDays, daysBetween, isDate } from "../../worker/core/calendar.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import { presetOf, type Setup } from "../../worker/core/setup.ts";
import { statistics1To2, statistics2To3 } from "./migrations.ts";
import type { Format } from "./slot.ts";
import { highestOf, isTallies, sumOf, type Tallies, winsOf } from "./tallies.ts";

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

export const NO_STATISTICS: Statistics = {
  id: "",
  tallies: {},
  imported: {},
  runs: [],
  bestStreak: 0,
  marks: {},
};

const isRecordOf = (data: unknown, isValue: (value: unknown) => boolean): boolean =>
  isRecord(data) && Object.values(data).every(isValue);

const isRun = (data: unknown): boolean =>
  Array.isArray(data) && data.length === 2 && data.every(isDate) && `${data[0]}` <= `${data[1]}`;

export function readStatistics(data: Record<string, unknown>): Statistics | undefined {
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

export const STATISTICS_FORMAT: Format<Statistics> = [
  (data) => readStatistics(statistics2To3(statistics1To2(data))),
  (data) => readStatistics(statistics2To3(data)),
  readStatistics,
];

/** The games of every device together. */
export const talliesOf = ({ tallies, imported }: Statistics): Tallies =>
  sumOf([tallies, ...Object.values(imported)]);

/** As in `number/facile`, `number/custom/demon` or `mastermind/nsi/puzzle`. A challenge's rules are those that were `played`. */
export function tallyName(target: PlayTarget, played: Setup): string {
  const setup = "setup" in target ? target.setup : played;
  const mode = [target.kind === "demon" && "demon", "isPuzzle" in target && "puzzle"].filter(Boolean);
  return [setup.game, presetOf(setup) ?? "custom", ...mode].join("/");
}

export const puzzlesSolved = (statistics: Statistics): number =>
  Object.entries(talliesOf(statistics))
    .filter(([name]) => name.endsWith("/puzzle"))
    .reduce((sum, [, tally]) => sum + winsOf(tally), 0);

/** Only a preset's daily has a mark: two sets of custom rules would share one. */
export function markOf({ marks }: Statistics, target: PlayTarget): number | undefined {
  const hasMark = "date" in target && presetOf(target.setup);
  return hasMark ? marks[target.date]?.[tallyName(target, target.setup)] : undefined;
}

/** Puts runs in order, and makes one of those that touch or overlap. */
function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const [first, last] of [...runs].sort()) {
    const previous = joined.at(-1);
    if (!previous || daysBetween(previous[1], first) > 1) joined.push([first, last]);
    else if (last > previous[1]) previous[1] = last;
  }
  return joined;
}

/** A day that was won ahead of time joins its run only when it comes. */
function longestUpTo(today: string, runs: Run[]): number {
  const lengthOf = ([first, last]: Run): number => daysBetween(first, last < today ? last : today) + 1;
  return runs.reduce((longest, run) => Math.max(longest, lengthOf(run)), 0);
}

/** A streak lasts until a whole day has gone by with no win. */
export function currentStreak({ runs }: Statistics, today: string): number {
  const yesterday = addDays(today, -1);
  const alive = runs.filter(([, last]) => last >= yesterday);
  return longestUpTo(today, alive);
}

export function longestStreak({ runs, bestStreak }: Statistics, today: string): number {
  return Math.max(bestStreak, longestUpTo(today, runs));
}

/** Where both have a daily's mark, the device keeps its own. */
function withDaysOf(own: Statistics, other: Statistics): Statistics {
  const dates = Object.keys({ ...other.marks, ...own.marks });
  return {
    ...own,
    runs: joinRuns([...own.runs, ...other.runs]),
    bestStreak: Math.max(own.bestStreak, other.bestStreak),
    marks: Object.fromEntries(dates.map((date) => [date, { ...other.marks[date], ...own.marks[date] }])),
  };
}

/** `added` is the statistics of games that were just played on this device. */
export function withGames(own: Statistics, added: Statistics): Statistics {
  return { ...withDaysOf(own, added), tallies: sumOf([own.tallies, added.tallies]) };
}

/** `copy` comes from a file, and may hold games that are counted here already. */
export function withCopy(own: Statistics, copy: Statistics): Statistics {
  const devices = new Map([[own.id, own.tallies], ...Object.entries(own.imported)]);
  for (const [id, tallies] of [[copy.id, copy.tallies] as const, ...Object.entries(copy.imported)]) {
    devices.set(id, highestOf([devices.get(id) ?? {}, tallies]));
  }
  return {
    ...withDaysOf(own, copy),
    tallies: devices.get(own.id) as Tallies,
    imported: Object.fromEntries([...devices].filter(([id]) => id !== own.id)),
  };
}

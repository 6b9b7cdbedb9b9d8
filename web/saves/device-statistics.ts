import { addDays, isDate } from "../../worker/core/calendar.ts";
import type { Store } from "../browser/storage.ts";
import { type Browser, type Format, keysAfter, type SaveSlot, type Saving, slotIn } from "./slot.ts";
import {
  longestStreak,
  NO_STATISTICS,
  readStatistics,
  STATISTICS_FORMAT,
  type Statistics,
  withCopy,
  withGames,
} from "./statistics.ts";

// Two tabs that read the statistics at one instant, add a game each and write them back would lose a game.
// No lock can prevent it: a browser shows one tab's writes to another a little later.
//
// So each result is first written under a key of its own, and the statistics list the results that they
// include. Whoever reads them adds any result that is not on that list.

interface Totals extends Statistics {
  /** The ids of the results that are included. */
  counted: string[];
}

/** An older import could leave more wins than games. Merging the statistics with themselves mends that. */
const asTotals = (older: Statistics | undefined): Totals | undefined =>
  older && { ...withCopy(older, older), counted: [] };

function readTotals(data: Record<string, unknown>): Totals | undefined {
  const statistics = readStatistics(data);
  return statistics && Array.isArray(data.counted) ? { ...statistics, counted: data.counted } : undefined;
}

const TOTALS_FORMAT: Format<Totals> = [
  ...STATISTICS_FORMAT.map((read) => (data: Record<string, unknown>) => asTotals(read(data))),
  readTotals,
];

export const STATISTICS_KEY = "statistics";

export const statisticsSlot = (device: Store): SaveSlot<Totals> =>
  slotIn(device, STATISTICS_KEY, TOTALS_FORMAT);

/** The statistics of one game alone, and the day on which they were written. */
type GameResult = Statistics & { day: string };

function readResult(data: Record<string, unknown>): GameResult | undefined {
  const statistics = readStatistics(data);
  return statistics && isDate(data.day) ? { ...statistics, day: data.day } : undefined;
}

const RESULT = "result:";
const resultSlot = (device: Store, id: string): SaveSlot<GameResult> =>
  slotIn(device, RESULT + id, [readResult]);

function loadTotals(device: Store): Totals {
  const slot = statisticsSlot(device);
  const ids = keysAfter(RESULT, device);
  // Totals that cannot be read took their results with them.
  const { counted, ...stored } = slot.load() ?? { ...NO_STATISTICS, counted: slot.problem() ? ids : [] };
  const missed = ids
    .filter((id) => !counted.includes(id))
    .flatMap((id) => resultSlot(device, id).load() ?? []);
  return { ...missed.reduce<Statistics>(withGames, stored), counted: ids };
}

export function loadStatistics(device: Store): Statistics {
  const { counted: _, ...statistics } = loadTotals(device);
  return statistics;
}

/** Three years of playing every day. */
const MOST_DAYS = 1100;

function saveTotals(totals: Totals, { device, today }: Browser): Saving {
  const latestDays = Object.entries(totals.marks)
    .sort(([one], [other]) => one.localeCompare(other))
    .slice(-MOST_DAYS);
  return statisticsSlot(device).save({
    ...totals,
    bestStreak: longestStreak(totals, today()),
    runs: totals.runs.slice(-MOST_DAYS),
    marks: Object.fromEntries(latestDays),
  });
}

function totalsWithId({ device, newId }: Browser): Totals {
  const totals = loadTotals(device);
  return { ...totals, id: totals.id || newId() };
}

/** A result is needed only until every tab has seen totals that include it. A day is far longer than that. */
function forgetOldResults(ids: string[], { device, today }: Browser): void {
  const yesterday = addDays(today(), -1);
  for (const id of ids) {
    const slot = resultSlot(device, id);
    if ((slot.load()?.day ?? yesterday) < yesterday) slot.save(undefined);
  }
}

/** A result counts once, even if two tabs add it under the same `id`. */
export function addResult(id: string, result: Partial<Statistics>, browser: Browser): Saving {
  const old = totalsWithId(browser);
  if (old.counted.includes(id)) return "saved";
  const added = { ...NO_STATISTICS, ...result };
  const slot = resultSlot(browser.device, id);
  slot.save({ ...added, day: browser.today() });
  const saving = saveTotals({ ...withGames(old, added), counted: [...old.counted, id] }, browser);
  if (saving === "newer" || saving === "refused") slot.save(undefined);
  else forgetOldResults(old.counted, browser);
  return saving;
}

export function addCopy(copy: Statistics, browser: Browser): Saving {
  const old = totalsWithId(browser);
  return saveTotals({ ...withCopy(old, copy), counted: old.counted }, browser);
}

/** The statistics for a file. The device keeps the id that the file gives it. */
export function makeCopy(browser: Browser): Statistics {
  saveTotals(totalsWithId(browser), browser);
  return loadStatistics(browser.device);
}

import { addDays } from "../browser/clock.ts";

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

export const longestOf = (runs: Run[]): number => Math.max(0, ...runs.map(lengthOf));

/** A streak lasts until a whole day has gone by with no win. */
export function currentStreak(runs: Run[], today: string): number {
  return longestOf(runs.filter(([, last]) => last >= addDays(today, -1)));
}

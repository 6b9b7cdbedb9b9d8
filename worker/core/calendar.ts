import { excerpt } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const EARLIEST_ZONE_HOURS = 14;

const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

/** Dates stay text, as in `2026-12-25`: they sort as they are, and no time zone can shift them. */
export function isDate(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // Some engines read 30 February as a day of March.
  const ms = Date.parse(value);
  return !Number.isNaN(ms) && dateAt(ms) === value;
}

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);

export const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS;

/** The latest date that has begun anywhere, at UTC+14. `nowMs` counts from 1970, as the clock does. */
export const latestDateAt = (nowMs: number): string => dateAt(nowMs + EARLIEST_ZONE_HOURS * HOUR_MS);

export function readDailyDate(input: unknown, latest: string): Result<string> {
  if (!isDate(input)) return refuse({ reason: "notDate", field: "daily", typed: excerpt(input) });
  return input <= latest ? accept(input) : refuse({ reason: "futureDate", field: "daily", typed: input });
}

/** The year to put after a day's name: none for a date in the year of `today`. */
export const yearUnless = (date: string, today: string): string =>
  date.slice(0, 4) === today.slice(0, 4) ? "" : ` ${date.slice(0, 4)}`;

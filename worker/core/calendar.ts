import { excerpt } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";

const HOUR_MS = 60 * 60 * 1000;
const EARLIEST_ZONE_HOURS = 14;

function daysIn(month: number, year: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Dates stay text, as in `2026-12-25`: they sort as they are, and no time zone can shift them. */
export function isDate(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const [year = 0, month = 0, day = 0] = value.split("-").map(Number);
  return day >= 1 && day <= daysIn(month, year);
}

/** The latest date that has begun anywhere, at UTC+14. `nowMs` counts from 1970, as `Date.now()` does. */
export function latestDateAt(nowMs: number): string {
  let day = 1 + Math.floor((nowMs / HOUR_MS + EARLIEST_ZONE_HOURS) / 24);
  let month = 1;
  let year = 1970;
  while (day > daysIn(month, year)) {
    day -= daysIn(month, year);
    if (month === 12) year++;
    month = (month % 12) + 1;
  }
  return [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");
}

export function readDailyDate(input: unknown, latest: string): Result<string> {
  if (!isDate(input)) return refuse({ reason: "notDate", field: "daily", typed: excerpt(input) });
  return input <= latest ? accept(input) : refuse({ reason: "futureDate", field: "daily", typed: input });
}

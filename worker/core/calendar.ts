import { excerpt } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";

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

export function readDailyDate(input: unknown, latest: string): Result<string> {
  if (!isDate(input)) return refuse({ reason: "notDate", field: "daily", typed: excerpt(input) });
  return input <= latest ? accept(input) : refuse({ reason: "futureDate", field: "daily", typed: input });
}

import { latestDateAt } from "../../worker/core/calendar.ts";

export const now = (): number => Date.now();

/** The player's own calendar date, so that the day turns at local midnight, clock changes included. */
export function dateAt(time: number): string {
  const date = new Date(time);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

export const today = (): string => dateAt(now());

/** The latest date that has begun anywhere, which the server accepts for a daily. */
export const latestDate = (): string => latestDateAt(now());

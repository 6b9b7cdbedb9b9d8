import type { PlayTarget } from "../../worker/core/address.ts";
import { isDate } from "../../worker/core/calendar.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import { presetOf } from "../../worker/core/setup.ts";
import { dayBefore } from "../browser/clock.ts";
import { device, type Slot, slotIn } from "../browser/storage.ts";
import type { SavedGame } from "./saved-game.ts";

/** Longer wins share the last counter, which bounds the size of what is stored. */
export const LONGEST_COUNTED = 13;

/** `wins[0]` counts the wins in one try. */
export type Tally = { played: number; wins: number[] };
export type Streak = { lastDate: string; length: number; best: number };

export interface Statistics {
  /** By game and preset, as in `number/facile` or `number/custom`. */
  tallies: Record<string, Tally>;
  streak?: Streak | undefined;
}

function isTally(data: unknown): boolean {
  return isRecord(data) && isCount(data.played) && Array.isArray(data.wins) && data.wins.every(isCount);
}

function isStreak(data: unknown): boolean {
  return isRecord(data) && isDate(data.lastDate) && isCount(data.length) && isCount(data.best);
}

export const STATISTICS_KEY = "statistics";

export const statisticsSlot: Slot<Statistics> = slotIn(device, STATISTICS_KEY, {
  version: 1,
  read({ tallies, streak }) {
    const isSound =
      isRecord(tallies) &&
      Object.values(tallies).every(isTally) &&
      (streak === undefined || isStreak(streak));
    return isSound ? ({ tallies, streak } as Statistics) : undefined;
  },
});

function extend(streak: Streak | undefined, date: string): Streak {
  if (streak && date <= streak.lastDate) return streak;
  const length = streak?.lastDate === dayBefore(date) ? streak.length + 1 : 1;
  return { lastDate: date, length, best: Math.max(length, streak?.best ?? 0) };
}

/** Reads the counters just before it writes them, so that games finished in two tabs both count. */
export function countIfFinished(target: PlayTarget, { view, began, isReplay }: SavedGame): void {
  if (view.status === "playing" || isReplay) return;
  const { tallies, streak }: Statistics = statisticsSlot.load() ?? { tallies: {} };
  const name = `${view.game}/${presetOf(view) ?? "custom"}`;
  const { played = 0, wins = [] } = tallies[name] ?? {};
  const wonIn = view.status === "won" ? Math.min(view.history.length, LONGEST_COUNTED) : 0;
  const tally = {
    played: played + 1,
    wins: Array.from(
      { length: LONGEST_COUNTED },
      (_, rank) => (wins[rank] ?? 0) + Number(rank + 1 === wonIn),
    ),
  };
  // A past day's game, played late, is no part of a streak.
  const isDailyWon = wonIn > 0 && target.kind === "daily" && ["today", began].includes(target.date);
  statisticsSlot.save({
    tallies: { ...tallies, [name]: tally },
    streak: isDailyWon ? extend(streak, began) : streak,
  });
}

import type { PlayTarget } from "../../../worker/core/address.ts";
import { GAME_NAMES } from "../../../worker/core/games/registry.ts";
import { hasPuzzle } from "../../../worker/core/puzzle.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { wonIn } from "../../saves/saved-game.ts";
import { markOf, type Statistics } from "../../saves/statistics.ts";
import { sharedGameOf } from "../past-games.ts";
import { thisBrowser } from "../this-browser.ts";

export type Daily = Extract<PlayTarget, { kind: "daily" }>;

/** A day's games: each one's default rules, then its puzzle if it has one. */
export function dailiesOn(date: string): Daily[] {
  return GAME_NAMES.flatMap((game) => {
    const daily: Daily = { kind: "daily", setup: defaultSetup(game), date };
    return hasPuzzle(daily.setup) ? [daily, { ...daily, isPuzzle: true as const }] : daily;
  });
}

/** It never holds a secret or a guess: the next pupil may be looking. */
export interface Progress {
  state: "untouched" | "begun" | "won" | "lost";
  /** Those that won it, or else 0. */
  tries: number;
  isReplay?: boolean;
}

export function progressOf(daily: Daily, statistics: Statistics): Progress {
  const mark = markOf(statistics, daily);
  if (mark !== undefined) return { state: mark > 0 ? "won" : "lost", tries: mark };
  // A replay leaves no mark, and nor did statistics of version 1.
  const record = sharedGameOf(daily, thisBrowser)?.record;
  if (!record) return { state: "untouched", tries: 0 };
  const { view, isReplay } = record;
  return { state: view.status === "playing" ? "begun" : view.status, tries: wonIn(view), isReplay };
}

export const isDone = ({ state }: Progress): boolean => state === "won" || state === "lost";

/** Today's game goes by `today`, so that its address still serves tomorrow. */
export const linkTarget = (daily: Daily, today: string): Daily =>
  daily.date === today ? { ...daily, date: "today" } : daily;

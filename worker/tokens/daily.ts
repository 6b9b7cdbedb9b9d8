import { latestDateAt } from "../core/calendar.ts";
import type { Guess } from "../core/games/registry.ts";
import type { GameState } from "../core/play.ts";
import type { Setup } from "../core/setup.ts";
import { derivedBytes, secretFromBytes } from "./draw.ts";
import { drawPuzzle } from "./draw-puzzle.ts";
import type { Keyring } from "./keys.ts";
import { toRuleList } from "./rule-list.ts";

const FORMAT_VERSION = 1;

/** The latest date that has begun anywhere, at UTC+14. */
export function latestDate(): string {
  return latestDateAt(Date.now());
}

export async function dailySecret(date: string, setup: Setup, keyring: Keyring): Promise<Guess> {
  return secretFromBytes(await derivedBytes([FORMAT_VERSION, date, ...toRuleList(setup)], keyring), setup);
}

/** The word `puzzle` in the list makes it a stranger to that day's ordinary secret. */
export function dailyPuzzle(date: string, setup: Setup, keyring: Keyring): Promise<GameState> {
  return drawPuzzle(setup, (step) =>
    derivedBytes([FORMAT_VERSION, "puzzle", step, date, ...toRuleList(setup)], keyring),
  );
}

import type { Fault } from "../http/fault.ts";

export const SHORTEST_KEY = 32;

/** `GAME_KEYS` is a comma-separated list, newest first. */
export function splitKeys(gameKeys: string): string[] {
  return gameKeys
    .split(",")
    .map((key) => key.trim())
    .filter(Boolean);
}

export function findKeyFault(gameKeys: string): Fault | undefined {
  const keys = splitKeys(gameKeys);
  if (keys.length === 0) return { reason: "noKey" };
  const short = keys.findIndex((key) => key.length < SHORTEST_KEY);
  return short < 0 ? undefined : { reason: "shortKey", rank: short + 1, least: SHORTEST_KEY };
}

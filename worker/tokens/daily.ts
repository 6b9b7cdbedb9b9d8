import { latestDateAt } from "../core/calendar.ts";
import type { Guess } from "../core/games/registry.ts";
import type { Setup } from "../core/setup.ts";
import { secretFromBytes } from "./draw.ts";
import type { Keyring } from "./keys.ts";
import { toRuleList } from "./rule-list.ts";

const FORMAT_VERSION = 1;

/** The latest date that has begun anywhere, at UTC+14. */
export function latestDate(): string {
  return latestDateAt(Date.now());
}

/** Comes from the oldest key, so that prepending a key leaves every day's secret as it was. */
export async function dailySecret(date: string, setup: Setup, { oldest }: Keyring): Promise<Guess> {
  const list = JSON.stringify([FORMAT_VERSION, date, ...toRuleList(setup)]);
  const digest = await crypto.subtle.sign("HMAC", oldest.daily, new TextEncoder().encode(list));
  return secretFromBytes(new Uint8Array(digest), setup);
}

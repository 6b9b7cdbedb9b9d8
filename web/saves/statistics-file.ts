import { parseJson } from "../../worker/core/json.ts";
import type { Result } from "../../worker/core/result.ts";
import { readVersioned, type Unreadable } from "./slot.ts";
import { STATISTICS_FORMAT, type Statistics } from "./statistics.ts";
import { winsOf } from "./tallies.ts";

/** It comes first in the file, so that even one that was cut short is known for ours. */
const SIGNATURE = "mystere-statistics";

export const MOST_FILE_MEGABYTES = 5;

export type FileRefusal = Unreadable | "tooLarge" | "empty" | "notOurs" | "tooManyWins";

export function statisticsFileText(statistics: Statistics): string {
  return `${JSON.stringify({ format: SIGNATURE, version: STATISTICS_FORMAT.length, ...statistics })}\n`;
}

function hasMoreWinsThanGames({ tallies, imported }: Statistics): boolean {
  const all = [tallies, ...Object.values(imported)].flatMap((set) => Object.values(set));
  return all.some((tally) => winsOf(tally) > tally.played);
}

/** Only the content matters: not the file's name, nor how an editor has laid it out. */
export async function readStatisticsFile(file: Blob): Promise<Result<Statistics, FileRefusal>> {
  if (file.size > MOST_FILE_MEGABYTES * 1_000_000) return { ok: false, error: "tooLarge" };
  const text = await file.text();
  if (text.trim() === "") return { ok: false, error: "empty" };
  if (!text.includes(`"${SIGNATURE}"`)) return { ok: false, error: "notOurs" };
  const copy = readVersioned(parseJson(text), STATISTICS_FORMAT);
  return copy.ok && hasMoreWinsThanGames(copy.value) ? { ok: false, error: "tooManyWins" } : copy;
}

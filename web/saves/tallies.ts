import { isCount, isRecord } from "../../worker/core/json.ts";

/** Longer wins share the last counter, which bounds the size of what is stored. */
export const LONGEST_COUNTED = 13;

/** The results of one preset. */
export interface Tally {
  played: number;
  /** `wins[0]` counts the wins in one try. */
  wins: number[];
  /** With no hint, how often the player beat the coach, matched it and trailed it. */
  coach?: number[];
}

/** By `tallyName`. */
export type Tallies = Record<string, Tally>;

const NO_GAME: Tally = { played: 0, wins: [] };

const isCounts = (data: unknown): boolean => Array.isArray(data) && data.every(isCount);
const isTally = (data: unknown): boolean =>
  isRecord(data) && isCount(data.played) && isCounts(data.wins) && isCounts(data.coach ?? []);

export const isTallies = (data: unknown): boolean =>
  isRecord(data) && Object.entries(data).every(([name, tally]) => name.includes("/") && isTally(tally));

/** `tries` is 0 for a loss. */
export function tallyOfOneGame(tries: number): Tally {
  const rank = Math.min(tries, LONGEST_COUNTED) - 1;
  return { played: 1, wins: Array.from({ length: LONGEST_COUNTED }, (_, at) => Number(at === rank)) };
}

/** Tries are 0 for a loss, which any win beats. Giving up never matches the coach, who plays to the end. */
export function tallyAgainstCoach(player: number, coach: number, gaveUp = false): Tally {
  if (gaveUp) return { ...NO_GAME, coach: [0, 0, 1] };
  const [own, others] = [player || Infinity, coach || Infinity];
  return { ...NO_GAME, coach: [own < others, own === others, own > others].map(Number) };
}

/** Joins two sets of tallies, counter by counter. */
export function combine(one: Tallies, other: Tallies, join: (a: number, b: number) => number): Tallies {
  const joinAll = (a: number[], b: number[], length: number): number[] =>
    Array.from({ length }, (_, at) => join(a[at] ?? 0, b[at] ?? 0));
  const joined = Object.entries(other).map(([name, b]): [string, Tally] => {
    const a = one[name] ?? NO_GAME;
    const coach = (a.coach || b.coach) && { coach: joinAll(a.coach ?? [], b.coach ?? [], 3) };
    return [
      name,
      { played: join(a.played, b.played), wins: joinAll(a.wins, b.wins, LONGEST_COUNTED), ...coach },
    ];
  });
  return { ...one, ...Object.fromEntries(joined) };
}

export const winsOf = ({ wins }: Tally): number => wins.reduce((sum, count) => sum + count, 0);

/** Tries for each win, to one decimal. Unknown with no win, or with one too long to have been counted exactly. */
export function averageOf(tally: Tally): number | undefined {
  if (winsOf(tally) === 0 || tally.wins[LONGEST_COUNTED - 1]) return undefined;
  const tries = tally.wins.reduce((sum, count, rank) => sum + count * (rank + 1), 0);
  return Math.round((10 * tries) / winsOf(tally)) / 10;
}

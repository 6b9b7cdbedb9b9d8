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
  /** Only against the Démon: how often its target was reached with no hint. */
  beaten?: number;
}

/** By `tallyName`. */
export type Tallies = Record<string, Tally>;

const NO_GAME: Tally = { played: 0, wins: [] };

const isCounts = (data: unknown): boolean => Array.isArray(data) && data.every(isCount);
const isTally = (data: unknown): boolean =>
  isRecord(data) &&
  isCount(data.played) &&
  isCounts(data.wins) &&
  isCounts(data.coach ?? []) &&
  isCount(data.beaten ?? 0);

export const isTallies = (data: unknown): data is Tallies =>
  isRecord(data) && Object.entries(data).every(([name, tally]) => name.includes("/") && isTally(tally));

export const winsOf = ({ wins }: Pick<Tally, "wins">): number => wins.reduce((sum, count) => sum + count, 0);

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

type Join = (one: number, other: number) => number;

function joinTallies(one: Tally, other: Tally, join: Join): Tally {
  const joinAll = (a: number[] = [], b: number[] = [], length = LONGEST_COUNTED): number[] =>
    Array.from({ length }, (_, at) => join(a[at] ?? 0, b[at] ?? 0));
  const wins = joinAll(one.wins, other.wins);
  // Two copies of one browser profile share an id, and their highest counters may come from different games.
  const played = Math.max(join(one.played, other.played), winsOf({ wins }));
  const coach = (one.coach || other.coach) && { coach: joinAll(one.coach, other.coach, 3) };
  const beaten = (one.beaten ?? other.beaten) !== undefined && {
    beaten: join(one.beaten ?? 0, other.beaten ?? 0),
  };
  return { played, wins, ...coach, ...beaten };
}

function combine(sets: Tallies[], join: Join): Tallies {
  const all: Tallies = {};
  for (const [name, tally] of sets.flatMap((set) => Object.entries(set)))
    all[name] = joinTallies(all[name] ?? NO_GAME, tally, join);
  return all;
}

/** For sets that hold different games. */
export const sumOf = (sets: Tallies[]): Tallies => combine(sets, (one, other) => one + other);

/** For copies of one device's set. Counters only grow, so the highest holds the games of the others too. */
export const highestOf = (sets: Tallies[]): Tallies => combine(sets, Math.max);

/** Tries for each win, to one decimal. Unknown with no win, or with one too long to have been counted exactly. */
export function averageOf(tally: Tally): number | undefined {
  if (winsOf(tally) === 0 || tally.wins[LONGEST_COUNTED - 1]) return undefined;
  const tries = tally.wins.reduce((sum, count, rank) => sum + count * (rank + 1), 0);
  return Math.round((10 * tries) / winsOf(tally)) / 10;
}

/** The fewest tries of any win. */
export function bestOf(tally: Tally | undefined): number | undefined {
  const rank = tally?.wins.findIndex(Boolean) ?? -1;
  return rank < 0 ? undefined : rank + 1;
}

/** The last counter holds longer wins too. */
export const formatBest = (tries: number): string => (tries < LONGEST_COUNTED ? `${tries}` : `${tries}+`);

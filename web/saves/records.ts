import {
  formatTarget,
  isPlayTarget,
  isRoundsTarget,
  type PlayTarget,
  readAddress,
  type Target,
} from "../../worker/core/address.ts";
import { isDate } from "../../worker/core/calendar.ts";
import { isCount } from "../../worker/core/json.ts";
import { roundsOf } from "../../worker/core/rounds.ts";
import type { Store } from "../browser/storage.ts";
import { readSavedGame, type SavedGame } from "./saved-game.ts";
import { type Format, keysAfter, type SaveSlot, type Stores, slotIn } from "./slot.ts";

// Where games are stored. When they are, and what follows from it, is for `table/save-policy.ts` to say.

/** Names one game. A shared secret's own record needs only its target, whose date is never `today`. */
export interface RecordName {
  target: PlayTarget;
  /** Tells apart the ordinary games of one address. A shared secret's latest replay has `REPLAY`. */
  id?: string | undefined;
}

export const REPLAY = "replay";

export interface GameRecord extends SavedGame {
  /** The player's date at their first move. */
  began: string;
  savedAt: number;
  /** The player started another game in its place. */
  isAbandoned?: true | undefined;
  /** The score that came with the link, which the home page does not know. */
  scoreToBeat?: number | undefined;
}

export const RECORD_FORMAT: Format<GameRecord> = [
  (data) => {
    const game = readSavedGame(data);
    if (!game || !isDate(data.began)) return undefined;
    const isAbandoned = data.isAbandoned === true || undefined;
    const scoreToBeat = isCount(data.scoreToBeat) ? data.scoreToBeat : undefined;
    return { ...game, began: data.began, savedAt: Number(data.savedAt) || 0, isAbandoned, scoreToBeat };
  },
];

/** For each start of a key, how many of the latest are kept. Each game has a key, so tabs never overwrite each other's. */
const MOST_KEPT = { "remembered:": 100, "played:": 20, "seen:": 2000, "restarted:": 100 };

const WHEN: Format<{ savedAt: number }> = [({ savedAt }) => ({ savedAt: Number(savedAt) || 0 })];

/** The device or, where it is blocked or full, the tab. */
export function lasting({ tab, device }: Stores): Store {
  return {
    read: (key) => tab.read(key) ?? device.read(key),
    write: (key, text) => tab.write(key, device.write(key, text) ? undefined : text),
    keys: () => [...new Set([...(device.keys() ?? []), ...(tab.keys() ?? [])])],
  };
}

export const recordKey = (query: string, id?: string): string =>
  id === undefined ? `remembered:${query}` : `played:${query}#${id}`;

export const keyOf = ({ target, id }: RecordName): string => recordKey(formatTarget(target), id);

export function recordSlot(name: RecordName, stores: Stores): SaveSlot<GameRecord> {
  return slotIn(lasting(stores), keyOf(name), RECORD_FORMAT);
}

/** Holds a value once the device has seen a shared secret, or clues of it, outside its record. */
export function seenSlot(query: string, stores: Stores): SaveSlot<{ savedAt: number }> {
  return slotIn(lasting(stores), `seen:${query}`, WHEN);
}

/** Which record a tab was last playing at an address. `date` is the day that `today` stood for. */
export function playingSlot(query: string, tab: Store): SaveSlot<{ date?: string; id?: string }> {
  return slotIn(tab, `playing:${query}`, [
    ({ date, id }) => ({ ...(isDate(date) && { date }), ...(typeof id === "string" && { id }) }),
  ]);
}

/** Holds a value while the tab only offers the game at an address, so that a reload offers it again. */
export const offeredKey = (target: Target): string => `offered:${formatTarget(target)}`;

/** Gets a new `id` each time that a class's rounds are erased and started again. */
export function restartSlot(rounds: Target, stores: Stores): SaveSlot<{ id: string; savedAt: number }> {
  return slotIn(lasting(stores), `restarted:${formatTarget(rounds)}`, [
    ({ id, savedAt }) => ({ id: String(id), savedAt: Number(savedAt) }),
  ]);
}

/** The latest restart of these rounds that a tab knows of. */
export const knownRestartSlot = (rounds: Target, tab: Store): SaveSlot<{ id?: string }> =>
  playingSlot(formatTarget(rounds), tab);

/** Any date will do for "today": a key's own date has already been accepted. */
const LAST_DAY = "9999-12-31";

function targetIn(query: string): Target | undefined {
  const { target } = readAddress(query, LAST_DAY);
  const round = Number(new URLSearchParams(query).get("round"));
  return isRoundsTarget(target) ? roundsOf(target)[round - 1] : target;
}

/** The name of every record. Its key holds its address. */
export function recordNames(stores: Stores): RecordName[] {
  const store = lasting(stores);
  return [...keysAfter("remembered:", store), ...keysAfter("played:", store)].flatMap((rest) => {
    const [query = "", id] = rest.split("#");
    const target = targetIn(query);
    return target && isPlayTarget(target) ? { target, id } : [];
  });
}

/** A shared secret whose record goes is still known to have been seen. */
export function forgetOldest(stores: Stores, spared: RecordName[]): void {
  const sparedKeys = spared.map(keyOf);
  const store = lasting(stores);
  for (const [start, most] of Object.entries(MOST_KEPT)) {
    const rests = keysAfter(start, store).filter((rest) => !sparedKeys.includes(start + rest));
    if (rests.length <= most) continue;
    const latestFirst = rests
      .map((rest) => ({ rest, savedAt: slotIn(store, start + rest, WHEN).load()?.savedAt ?? 0 }))
      .sort((one, other) => other.savedAt - one.savedAt);
    for (const { rest, savedAt } of latestFirst.slice(most)) {
      slotIn(store, start + rest, WHEN).save(undefined);
      if (start === "remembered:") seenSlot(rest, stores).save({ savedAt });
    }
  }
}

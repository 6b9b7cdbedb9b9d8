import { formatTarget, isPlayTarget, type PlayTarget, readAddress } from "../../worker/core/address.ts";
import { isDate } from "../../worker/core/calendar.ts";
import type { Store } from "../browser/storage.ts";
import { readSavedGame, type SavedGame } from "./saved-game.ts";
import { type Format, type SaveSlot, type Stores, slotIn } from "./slot.ts";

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
}

export const RECORD_FORMAT: Format<GameRecord> = [
  (data) => {
    const game = readSavedGame(data);
    if (!game || !isDate(data.began)) return undefined;
    const isAbandoned = data.isAbandoned === true || undefined;
    return { ...game, began: data.began, savedAt: Number(data.savedAt) || 0, isAbandoned };
  },
];

/** For each start of a key, how many of the latest are kept. Each game has a key, so tabs never overwrite each other's. */
const MOST_KEPT = { "remembered:": 100, "played:": 20, "seen:": 2000 };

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

export function recordSlot({ target, id }: RecordName, stores: Stores): SaveSlot<GameRecord> {
  return slotIn(lasting(stores), recordKey(formatTarget(target), id), RECORD_FORMAT);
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

const keysOf = (start: keyof typeof MOST_KEPT, store: Store): string[] =>
  (store.keys() ?? []).filter((key) => key.startsWith(start));

/** The records that have an id. Their keys hold their addresses. */
export function namesWithId(stores: Stores): RecordName[] {
  return keysOf("played:", lasting(stores)).flatMap((key) => {
    const [query = "", id] = key.slice("played:".length).split("#");
    const { target } = readAddress(query, "9999-12-31");
    return isPlayTarget(target) ? { target, id } : [];
  });
}

/** A shared secret whose record goes is still known to have been seen. */
export function forgetOldest(stores: Stores, spared: RecordName | undefined): void {
  const sparedKey = spared && recordKey(formatTarget(spared.target), spared.id);
  const store = lasting(stores);
  for (const start of Object.keys(MOST_KEPT) as (keyof typeof MOST_KEPT)[]) {
    const keys = keysOf(start, store).filter((key) => key !== sparedKey);
    if (keys.length <= MOST_KEPT[start]) continue;
    const latestFirst = keys
      .map((key) => ({ key, savedAt: slotIn(store, key, WHEN).load()?.savedAt ?? 0 }))
      .sort((one, other) => other.savedAt - one.savedAt);
    for (const { key, savedAt } of latestFirst.slice(MOST_KEPT[start])) {
      slotIn(store, key, WHEN).save(undefined);
      if (start === "remembered:") seenSlot(key.slice(start.length), stores).save({ savedAt });
    }
  }
}

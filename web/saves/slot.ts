import { isCount, isRecord, parseJson } from "../../worker/core/json.ts";
import { accept, type Result } from "../../worker/core/result.ts";
import type { Store } from "../browser/storage.ts";

/** Where saves go. The page gives the browser's storage, and tests give their own. */
export interface Stores {
  tab: Store;
  device: Store;
}

/** The stores, and what it takes to date and name what goes in them. */
export interface Browser extends Stores {
  today(): string;
  now(): number;
  newId(): string;
}

/** The rest of each key that has this start. */
export const keysAfter = (start: string, store: Store): string[] =>
  (store.keys() ?? []).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));

/** Gives `undefined` for data that is damaged. */
type Reader<Value> = (data: Record<string, unknown>) => Value | undefined;

/** How one kind of data is kept: a reader for each version, from version 1. The last is the one written. */
export type Format<Value> = Reader<Value>[];

export type Unreadable = "damaged" | "newer";

export function readVersioned<Value>(data: unknown, format: Format<Value>): Result<Value, Unreadable> {
  if (!isRecord(data) || !isCount(data.version)) return { ok: false, error: "damaged" };
  if (data.version > format.length) return { ok: false, error: "newer" };
  const value = format[data.version - 1]?.(data);
  return value === undefined ? { ok: false, error: "damaged" } : accept(value);
}

/** `setAside`: it is saved, in the place of damaged data. `newer` and `refused`: it is not saved. */
export type Saving = "saved" | "setAside" | "newer" | "refused";

export interface SaveSlot<Value> {
  load(): Value | undefined;
  /** Why `load` gives nothing, though the slot is not empty. */
  problem(): Unreadable | undefined;
  /** `undefined` empties the slot. Damaged data is first set aside whole, and a newer version's is left untouched. */
  save(value: Value | undefined): Saving;
}

export const setAsideKey = (key: string, rank: number): string => `damaged:${rank}:${key}`;

export function slotIn<Value extends object>(
  store: Store,
  key: string,
  format: Format<Value>,
): SaveSlot<Value> {
  function read(): Result<Value | undefined, Unreadable> {
    const text = store.read(key);
    return text === undefined ? accept(undefined) : readVersioned(parseJson(text), format);
  }

  function setAside(): boolean {
    let rank = 1;
    while (store.read(setAsideKey(key, rank)) !== undefined) rank++;
    return store.write(setAsideKey(key, rank), store.read(key));
  }

  function save(value: Value | undefined): Saving {
    const old = read();
    if (!old.ok && old.error === "newer") return "newer";
    if (!old.ok && !setAside()) return "refused";
    if (!store.write(key, value && JSON.stringify({ version: format.length, ...value }))) return "refused";
    return old.ok ? "saved" : "setAside";
  }

  return {
    load() {
      const found = read();
      return found.ok ? found.value : undefined;
    },
    problem() {
      const found = read();
      return found.ok ? undefined : found.error;
    },
    save,
  };
}

import { isRecord, parseJson } from "../../worker/core/json.ts";
import type { Device, Store } from "../browser/storage.ts";

/** Where saves go. The page gives the browser's storage, and tests give their own. */
export interface Stores {
  tab: Store;
  device: Device;
}

/** Gives `undefined` for data that is damaged. */
type Reader<Value> = (data: Record<string, unknown>) => Value | undefined;

/** How one kind of data is kept: a reader for each version, from version 1. The last is the one written. */
export type Format<Value> = Reader<Value>[];

export interface SaveSlot<Value> {
  load(): Value | undefined;
  /**
   * `undefined` empties the slot. Data that is damaged, or from a newer version, is left untouched.
   * Gives false only when the storage refused.
   */
  save(value: Value | undefined): boolean;
}

export function slotIn<Value extends object>(
  store: Store,
  key: string,
  format: Format<Value>,
): SaveSlot<Value> {
  function load(): Value | undefined {
    const data = parseJson(store.read(key) ?? "");
    return isRecord(data) && typeof data.version === "number" ? format[data.version - 1]?.(data) : undefined;
  }
  function save(value: Value | undefined): boolean {
    if (store.read(key) !== undefined && !load()) return true;
    return store.write(key, value && JSON.stringify({ version: format.length, ...value }));
  }
  return { load, save };
}

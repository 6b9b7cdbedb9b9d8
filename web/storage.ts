import { isRecord, parseJson } from "../worker/core/json.ts";
import { frameRank } from "./surroundings.ts";

/** A place that keeps text. It never throws, though in a sandbox merely naming `localStorage` does. */
export interface Area {
  read(key: string): string | undefined;
  write(key: string, text: string | undefined): void;
}

const PREFIX = "mystere:";

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const tabKey = (key: string): string => `${PREFIX}${frameRank()}:${key}`;

/** Outlives a reload but not the tab. Where storage is blocked or full, the history entry stands in for it. */
export const tab: Area = {
  read: (key) => history.state?.[key] ?? attempt(() => sessionStorage.getItem(tabKey(key))) ?? undefined,
  write(key, text) {
    const isStored = attempt(() => {
      sessionStorage.removeItem(tabKey(key));
      if (text !== undefined) sessionStorage.setItem(tabKey(key), text);
      return true;
    });
    if (isStored && !history.state?.[key]) return;
    attempt(() => history.replaceState({ ...history.state, [key]: isStored ? undefined : text }, ""));
  },
};

/** How one kind of data is kept. `read` gives `undefined` for data that is damaged. */
export interface Format<Value> {
  version: number;
  read(data: Record<string, unknown>): Value | undefined;
}

export interface Slot<Value> {
  load(): Value | undefined;
  /** `undefined` empties the slot. Data that is damaged, or from a newer version, is left untouched. */
  save(value: Value | undefined): void;
}

export function slotIn<Value extends object>(area: Area, key: string, format: Format<Value>): Slot<Value> {
  function load(): Value | undefined {
    const data = parseJson(area.read(key) ?? "");
    return isRecord(data) && data.version === format.version ? format.read(data) : undefined;
  }
  function save(value: Value | undefined): void {
    if (area.read(key) !== undefined && !load()) return;
    area.write(key, value && JSON.stringify({ version: format.version, ...value }));
  }
  return { load, save };
}

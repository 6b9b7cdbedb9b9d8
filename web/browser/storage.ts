import { isRecord, parseJson } from "../../worker/core/json.ts";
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

/** The window's name is the only thing that outlives the reload of a sandboxed frame. */
function keptInName(): Record<string, string | undefined> {
  return window.name.startsWith(PREFIX) ? Object(parseJson(window.name.slice(PREFIX.length))) : {};
}

/** Outlives a reload but not the tab. Where storage is blocked or full, the window's name stands in for it. */
export const tab: Area = {
  read: (key) => keptInName()[key] ?? attempt(() => sessionStorage.getItem(tabKey(key))) ?? undefined,
  write(key, text) {
    const isStored = attempt(() => {
      sessionStorage.removeItem(tabKey(key));
      if (text !== undefined) sessionStorage.setItem(tabKey(key), text);
      return true;
    });
    const kept = keptInName();
    if (!isStored || kept[key])
      window.name = PREFIX + JSON.stringify({ ...kept, [key]: isStored ? undefined : text });
  },
};

/** Marks the history entry, and tells whether it was marked already, as it is after a reload. */
export function markVisit(): boolean {
  const wasMarked = history.state?.isVisited === true;
  attempt(() => history.replaceState({ ...history.state, isVisited: true }, ""));
  return wasMarked;
}

/** Shared by every tab, and by every pupil who sits at this computer. */
export const device: Area = {
  read: (key) => attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined,
  write: (key, text) =>
    attempt(() =>
      text === undefined ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, text),
    ),
};

const ownKeys = (storage: Storage): string[] => Object.keys(storage).filter((key) => key.startsWith(PREFIX));

/** `undefined` where storage is blocked. */
export function deviceKeys(): string[] | undefined {
  return attempt(() => ownKeys(localStorage).map((key) => key.slice(PREFIX.length)));
}

export function eraseEverything(): void {
  for (const storage of ["localStorage", "sessionStorage"] as const) {
    attempt(() => {
      for (const key of ownKeys(window[storage])) window[storage].removeItem(key);
    });
  }
  window.name = "";
}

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

import { parseJson } from "../../worker/core/json.ts";
import { now } from "./clock.ts";
import { frameRanks } from "./surroundings.ts";
import { makeWatchers, type Watch } from "./watchers.ts";

/** A place that keeps text. It never throws, though in a sandbox merely naming `localStorage` does. */
export interface Store {
  read(key: string): string | undefined;
  /** `undefined` removes the key. Tells whether the text was kept. */
  write(key: string, text: string | undefined): boolean;
  /** `undefined` where storage is blocked. */
  keys(): string[] | undefined;
}

const PREFIX = "mystere:";

/**
 * When the device began to hold data. Each tab notes this value as it writes, and erasing removes it.
 * So a tab that was asleep or on another site at the time can tell that its own data must go too.
 */
const SINCE = "since";

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

type StorageName = "localStorage" | "sessionStorage";

function storeIn(name: StorageName, prefix: string): Store {
  return {
    read: (key) => attempt(() => window[name].getItem(prefix + key)) ?? undefined,
    write: (key, text) =>
      attempt(() => {
        if (text === undefined) window[name].removeItem(prefix + key);
        else window[name].setItem(prefix + key, text);
        return true;
      }) ?? false,
    keys: () =>
      attempt(() =>
        Object.keys(window[name]).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
      ),
  };
}

/** Shared by every tab, and by every pupil who sits at this computer. */
export const device: Store = storeIn("localStorage", PREFIX);

/** The frames of one tab share their storage, so each has a prefix of its own. */
const frameStore = (ranks: number[]): Store =>
  storeIn("sessionStorage", `${PREFIX}${ranks.join(".") || -1}:`);
const session = frameStore(frameRanks());

/** The window's name is the only thing that outlives the reload of a sandboxed frame. */
function keptInName(): Record<string, string | undefined> {
  return window.name.startsWith(PREFIX) ? Object(parseJson(window.name.slice(PREFIX.length))) : {};
}

function writeInTab(key: string, text: string | undefined): void {
  const isStored = session.write(key, text);
  if (!isStored) session.write(key, undefined);
  const kept = keptInName();
  const inName = isStored ? undefined : text;
  if (kept[key] !== inName) window.name = PREFIX + JSON.stringify({ ...kept, [key]: inName });
}

/** Outlives a reload but not the tab. Where storage is blocked or full, the window's name stands in for it. */
export const tab: Store = {
  read: (key) => keptInName()[key] ?? session.read(key),
  write(key, text) {
    writeInTab(key, text);
    if (text === undefined) return true;
    if (device.read(SINCE) === undefined) device.write(SINCE, String(now()));
    writeInTab(SINCE, device.read(SINCE));
    return true;
  },
  keys: () => [...(session.keys() ?? []), ...Object.keys(keptInName())],
};

/** In a frame inside a frame, the store that its last rank alone would name. */
export const storeOfLastRank: Store | undefined =
  frameRanks().length > 1 ? frameStore(frameRanks().slice(-1)) : undefined;

/** Tells apart games, or devices. It is never sent to the server. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

/** Firefox would put the question to the player. Other browsers decide by themselves. */
export function askToKeep(): void {
  if (!navigator.userAgent.includes("Firefox/")) attempt(() => navigator.storage.persist().catch(() => {}));
}

function empty(store: Store): void {
  for (const key of store.keys() ?? []) store.write(key, undefined);
}

function emptyTab(): void {
  empty(storeIn("sessionStorage", PREFIX));
  if (window.name.startsWith(PREFIX)) window.name = "";
}

/** For a page that was not running while another tab may have erased the data. */
export function catchUpOnErasing(): void {
  const since = tab.read(SINCE);
  if (since !== undefined && since !== device.read(SINCE)) emptyTab();
}

const erasing = makeWatchers();
const changes = makeWatchers();

/** Hears « Effacer mes données », in this tab or in another. */
export const watchErasing: Watch = erasing.watch;

/** Hears what other tabs write on the device. */
export const watchDevice: Watch = changes.watch;

function forgetThisTab(): void {
  emptyTab();
  erasing.notify();
}

/**
 * Written for an instant, to tell the other tabs. They hear of it after the removals that came before it.
 * A message could overtake those, so one is sent only when the device is too full for this key.
 */
const ERASED = "erased";
const otherTabs = attempt(() => new BroadcastChannel(PREFIX + ERASED));

export function eraseEverything(): void {
  empty(device);
  if (device.write(ERASED, "yes")) device.write(ERASED, undefined);
  else otherTabs?.postMessage("yes");
  forgetThisTab();
}

otherTabs?.addEventListener("message", forgetThisTab);
addEventListener("storage", ({ key, newValue }) => {
  changes.notify();
  if (key === PREFIX + ERASED && newValue !== null) forgetThisTab();
});

catchUpOnErasing();

import {
  type Address,
  formatAddress,
  formatTarget,
  NOT_FOUND,
  PAGE_PATHS,
  readAddress,
  type Target,
} from "../../worker/core/address.ts";
import { isOneOf } from "../../worker/core/json.ts";
import { LANGUAGES, type Language } from "../../worker/core/messages/wording.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { latestDate } from "./clock.ts";
import { catchUpOnErasing, device, type Store, tab, watchErasing } from "./storage.ts";
import { isEmbed, isFramed } from "./surroundings.ts";
import { makeWatchers, type Watch } from "./watchers.ts";

/** Where the player is, and how they came there. */
export interface Visit {
  address: Address;
  /**
   * `return` is Back, the same address opened again, or a frame's load: a frame cannot tell a reload from the next pupil.
   * `request` is a button that names a saved game, such as « Reprendre ».
   * `erased` is the same screen, opened again with no data.
   */
  arrival: "link" | "reload" | "return" | "request" | "erased";
  /** Changes whenever the screen must open anew, even at the same address. */
  rank: number;
  /** The rules of the latest game that was left for another screen. */
  lastSetup?: Setup | undefined;
}

/** A host page reloads a frame at the address that it first gave, so the frame notes where it has gone. */
const FRAME_KEY = `screen:${location.search}`;
const LANGUAGE_KEY = "language";

function languageIn(store: Store): Language | undefined {
  const chosen = store.read(LANGUAGE_KEY);
  return isOneOf(LANGUAGES, chosen) ? chosen : undefined;
}

/** For an address that names no language. A frame keeps to that of the page that its author put it in. */
const usualLanguage = (): Language | undefined => (isFramed ? undefined : languageIn(device));

function addressAt(query?: string): Address {
  const address = readAddress(query ?? location.search + location.hash, latestDate(), usualLanguage());
  const isKnown = query !== undefined || PAGE_PATHS.includes(location.pathname.replace(/(.)\/$/, "$1"));
  return isKnown ? address : { ...address, target: NOT_FOUND };
}

/** An embed that names its game stays on it: the teacher chose it. */
export const offersMenu: boolean = !isEmbed || addressAt().target.kind === "menu";

export function hrefOf(address: Address): string {
  const sitePath = ["menu", "screen"].includes(address.target.kind) ? "/" : "/play";
  return formatAddress(isEmbed ? "/embed" : sitePath, address, usualLanguage());
}

/** The mark on a history entry tells a reload or Back from a first visit. */
function markEntry(method: "pushState" | "replaceState", address?: Address): void {
  history[method]({ isVisited: true }, "", address && hrefOf(address));
}

/** Earlier entries of the history still name the language that the player has since left. */
function restoredAddress(): Address {
  // A frame is not told whether its host was reloaded or opened anew, so it always picks up where it was.
  if (isFramed) return addressAt(tab.read(FRAME_KEY));
  const address = addressAt();
  return { ...address, lang: languageIn(tab) ?? address.lang };
}

function firstVisit(): Visit {
  if (isFramed || history.state?.isVisited) {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const arrival = !isFramed && (load?.type ?? "reload") === "reload" ? "reload" : "return";
    return { address: restoredAddress(), arrival, rank: 0 };
  }
  markEntry("replaceState");
  tab.write(LANGUAGE_KEY, undefined);
  return { address: addressAt(), arrival: "link", rank: 0 };
}

let visit: Visit;
const watchers = makeWatchers();

/** The first is worked out on demand, so that older saves have been migrated by then. */
export function currentVisit(): Visit {
  visit ??= firstVisit();
  return visit;
}

export const watchVisit: Watch = watchers.watch;

function open(address: Address, arrival: Visit["arrival"]): void {
  const left = visit.address.target;
  visit = {
    address,
    arrival,
    rank: visit.rank + 1,
    lastSetup: "setup" in left ? left.setup : visit.lastSetup,
  };
  watchers.notify();
}

function record(address: Address): void {
  const isSameScreen = formatTarget(address.target) === formatTarget(visit.address.target);
  // A frame shares its host's Back button, so it adds nothing to the history.
  if (isFramed) tab.write(FRAME_KEY, formatAddress("", address));
  else markEntry(isSameScreen ? "replaceState" : "pushState", address);
}

/** The language, the theme and the coach follow the player. A friend's score stays with its game. */
export const addressOf = (target: Target): Address => ({
  ...currentVisit().address,
  target,
  scoreToBeat: undefined,
});

export function go(target: Target, arrival: "link" | "request" = "link"): void {
  const address = addressOf(target);
  record(address);
  open(address, arrival);
  scrollTo(0, 0);
}

/** The screen stays open, and its address follows what it now shows. */
export function amend(target: Target): void {
  visit = { ...visit, address: { ...visit.address, target } };
  record(visit.address);
  watchers.notify();
}

/** Shows another screen but keeps the address, so that a reload tries it again. */
export function showInstead(target: Target): void {
  open(addressOf(target), "link");
}

/** The screen stays open, with all that it holds. */
export function switchLanguage(lang: Language): void {
  const address = { ...visit.address, lang };
  tab.write(LANGUAGE_KEY, lang);
  if (!isFramed) device.write(LANGUAGE_KEY, lang);
  record(address);
  visit = { ...visit, address };
  watchers.notify();
}

export const reload = (): void => location.reload();

addEventListener("popstate", () => open(restoredAddress(), "return"));
watchErasing(() => open(visit.address, "erased"));

// Back can bring the page back just as it was left, with a secret on it, to someone else.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  catchUpOnErasing();
  open(restoredAddress(), "return");
});

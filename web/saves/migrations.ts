import { addDays, isDate } from "../../worker/core/calendar.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import type { Store } from "../browser/storage.ts";
import {
  type GameRecord,
  lasting,
  playingSlot,
  RECORD_FORMAT,
  REPLAY,
  recordKey,
  seenSlot,
} from "./records.ts";
import { isBegun } from "./saved-game.ts";
import { type Browser, keysAfter, slotIn } from "./slot.ts";

// Every older form of stored data, and how it becomes today's. `test/frozen/` has a sample of each.

type Data = Record<string, unknown>;

/** Version 1 has no marks, and only its latest run, as a last date and a length. A bad streak gives damaged data. */
export function statistics1To2({ tallies, streak }: Data): Data {
  if (streak === undefined) return { tallies, runs: [], bestStreak: 0, marks: {} };
  // A length of centuries is damage, and no date could stand for its start.
  if (!isRecord(streak) || !isDate(streak.lastDate) || !isCount(streak.length) || streak.length > 100_000)
    return {};
  const runs = streak.length > 0 ? [[addDays(streak.lastDate, 1 - streak.length), streak.lastDate]] : [];
  return { tallies, runs, bestStreak: streak.best, marks: {} };
}

/** Version 2 holds only this device's games. It gets its id when it is next written. */
export const statistics2To3 = (data: Data): Data => ({ ...data, id: "", imported: {} });

/** A frame inside a frame once kept its saves under its last rank alone, and with no `since`. */
export function adoptOlderFrameSaves(tab: Store, older: Store | undefined): void {
  if (!older || tab.keys()?.length || older.read("since")) return;
  for (const key of older.keys() ?? []) tab.write(key, older.read(key));
}

/** A save with no `hintStep` has two marks beside it: the token for which each step was last counted. */
function readTabGame(data: Data, tab: Store, today: string): GameRecord | undefined {
  const token = isRecord(data.view) && data.view.token;
  const hintStep = ["count", "guess"].filter((step) => tab.read(`hint:${step}`) === token).length;
  return RECORD_FORMAT[0]?.({ began: today, hintStep, ...data });
}

/** Games were once kept in the tab, under `game:`. Each becomes a record, which the tab is playing. */
export function moveTabGames(browser: Browser): void {
  const { tab, today, now, newId } = browser;
  for (const query of keysAfter("game:", tab)) {
    const key = `game:${query}`;
    const game = slotIn(tab, key, [(data) => readTabGame(data, tab, today())]).load();
    if (!game) continue;
    tab.write(key, undefined);
    if (!isBegun(game)) continue;

    const dated = query.replace("daily=today", `daily=${game.began}`);
    const isShared = /\b(daily|challenge|classCode)=/.test(query);
    const id = isShared ? (game.isReplay ? REPLAY : undefined) : newId();
    const slot = slotIn(lasting(browser), recordKey(dated, id), RECORD_FORMAT);
    const known = slot.load()?.view;
    const isFurther = known?.status === "playing" && known.history.length < game.view.history.length;
    if (!known || isFurther) slot.save({ ...game, savedAt: now() });
    if (game.isReplay) seenSlot(dated, browser).save({ savedAt: now() });
    playingSlot(query, tab).save({ date: game.began, id });
  }
}

import type { PlayTarget } from "../../worker/core/address.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { today } from "../browser/clock.ts";
import type { Visit } from "../browser/navigation.ts";
import { forgetUnfinished, isRemembered, recall, remember } from "../saves/remembered.ts";
import { draftsSlot, type SavedGame, savedGameSlot, withDate } from "../saves/saved-game.ts";
import type { Stores } from "../saves/slot.ts";
import { countGame, loadStatistics, markOf } from "../saves/statistics.ts";
import { inputOf, type LiveGame, shown, type Table, type TableEvent, unsentDrafts } from "./model.ts";
import { chooseSave, hasDayTurned, isAhead, isBegun, isTouched } from "./resuming.ts";

// Between the model and the saves: the table that an address opens on, and what each change stores.

const WARNING_KEY = "warning";
const TOLD_FULL_KEY = "told-full";

/** A daily or a challenge as it was last played on this device or, failing that, in this tab. */
function playedHere(target: PlayTarget, date: string, { tab, device }: Stores): SavedGame | undefined {
  if (!isRemembered(target)) return undefined;
  const inTab = savedGameSlot(tab, target).load();
  const standIn = inTab && isTouched(inTab) && !hasDayTurned(target, inTab, date) ? inTab : undefined;
  return recall(device, withDate(target, date)) ?? standIn;
}

/** The statistics remember a daily for much longer than its rows are kept. */
function isFinishedHere(target: PlayTarget, began: string, { device }: Stores): boolean {
  const dated = withDate(target, began);
  const status = recall(device, dated)?.view.status ?? "playing";
  return status !== "playing" || markOf(loadStatistics(device), dated) !== undefined;
}

/** Whether another tab has finished this very game, or taken it further. Its result is then the one that counts. */
export function isOvertaken(target: PlayTarget, game: SavedGame, stores: Stores): boolean {
  const { began } = game;
  return (
    isFinishedHere(target, began, stores) || isAhead(recall(stores.device, withDate(target, began)), game)
  );
}

export function isPlayedHere(target: PlayTarget, began: string, stores: Stores): boolean {
  return playedHere(target, began, stores) !== undefined || isFinishedHere(target, began, stores);
}

export interface Arrival {
  target: PlayTarget;
  /** The rules, if they are known before the server's reply. */
  setup: Setup | undefined;
  how: Visit["arrival"];
  mayWarn: boolean;
}

export function firstTable({ target, setup, how, mayWarn }: Arrival, stores: Stores): Table {
  const { tab } = stores;
  const isRestored = how === "restored";
  const inTab = savedGameSlot(tab, target).load();
  const drafts = draftsSlot(tab, target).load()?.drafts ?? [];
  const warns = mayWarn && tab.read(WARNING_KEY) === "on";
  const onDevice = playedHere(target, today(), stores);
  const found = { inTab, hasDrafts: drafts.length > 0, onDevice, isRestored, today: today() };
  const { show, offer } = chooseSave(target, found);

  const gameOf = (saved: SavedGame): LiveGame => ({
    ...saved,
    drafts: saved === inTab ? drafts : [],
    warns,
    allowed: [],
  });
  if (show) return shown(gameOf(show), isTouched(show) ? { reason: "resumed" } : undefined);
  if (offer) return { phase: "offered", game: gameOf(offer) };
  const input = { drafts: isRestored ? drafts : [], notes: "", warns };
  return {
    phase: "starting",
    setup,
    input,
    queue: [],
    notice: how === "erased" ? { reason: "erased" } : undefined,
  };
}

/** Lists what is stored, so that nothing else of the model ever is. */
function savedPartOf(table: Table): SavedGame | undefined {
  if (!("game" in table) || table.phase === "offered") return undefined;
  const { view, began, isReplay, hints, hintStep, notes } = table.game;
  return { view, began, isReplay, hints, hintStep, notes };
}

/** Field by field, and the view by identity: a key press must not walk through a long history. */
function isSameSave(one: SavedGame | undefined, other: SavedGame): boolean {
  const fields = Object.keys(other) as (keyof SavedGame)[];
  return fields.every((field) => one?.[field] === other[field]);
}

export interface Change {
  target: PlayTarget;
  before: Table;
  event: TableEvent;
  after: Table;
}

export function save({ target, before, event, after }: Change, { tab, device }: Stores): void {
  const drafts = after.phase === "over" ? [] : unsentDrafts(after);
  draftsSlot(tab, target).save(drafts.length > 0 ? { drafts } : undefined);
  if (event.type === "warn") tab.write(WARNING_KEY, inputOf(after).warns ? "on" : undefined);

  const [old, game] = [savedPartOf(before), savedPartOf(after)];
  if (event.type === "failed" && after.phase === "starting" && old && !old.isReplay) {
    forgetUnfinished(device, withDate(target, old.began));
  }
  if (!game) savedGameSlot(tab, target).save(undefined);
  if (!game || isSameSave(old, game)) return;
  savedGameSlot(tab, target).save(game);
  if (isRemembered(target) && !game.isReplay && isBegun(game)) {
    remember(device, withDate(target, game.began), game);
  }
}

/** Counts a game that has just ended. Tells, once in a tab, that the device was too full to count it. */
export function count({ target, before, after }: Change, { tab, device }: Stores): TableEvent | undefined {
  const hasEnded = before.phase === "sending" && after.phase === "over";
  if (!hasEnded || after.game.isReplay || target.kind === "round") return undefined;
  const isCounted = countGame(device, withDate(target, after.game.began), after.game);
  // Where storage is blocked, as in a sandbox, nobody expects statistics.
  if (isCounted || !device.keys() || tab.read(TOLD_FULL_KEY)) return undefined;
  tab.write(TOLD_FULL_KEY, "yes");
  return { type: "tell", notice: { reason: "notCounted" } };
}

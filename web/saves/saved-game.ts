import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { isDate } from "../../worker/core/calendar.ts";
import { isCount } from "../../worker/core/json.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import { today } from "../browser/clock.ts";
import type { Store } from "../browser/storage.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

export interface SavedGame {
  view: View;
  /** The player's date when the game began. */
  began: string;
  /** A daily or a challenge that was already played here. It is neither counted nor remembered. */
  isReplay: boolean;
  hints: number;
  /** How many of those hints are for the coming row, so that a reload does not count them again. */
  hintStep: number;
  /** The player's own marks, in a form that only the game's board reads. */
  notes: string;
}

export function readSavedGame(data: Record<string, unknown>): SavedGame | undefined {
  const view = readView(data.view);
  return (
    view && {
      view,
      began: isDate(data.began) ? data.began : today(),
      isReplay: data.isReplay === true,
      hints: isCount(data.hints) ? data.hints : 0,
      hintStep: isCount(data.hintStep) ? data.hintStep : 0,
      notes: typeof data.notes === "string" ? data.notes : "",
    }
  );
}

/** Kept for this tab alone, because school computers are shared. */
export function savedGameSlot(tab: Store, target: PlayTarget): SaveSlot<SavedGame> {
  function read(data: Record<string, unknown>): SavedGame | undefined {
    const game = readSavedGame(data);
    if (!game || "hintStep" in data) return game;
    // A save with no `hintStep` has two marks beside it: the token for which each step was last counted.
    const marked = ["count", "guess"].filter((step) => tab.read(`hint:${step}`) === game.view.token);
    return { ...game, hintStep: marked.length };
  }
  return slotIn(tab, `game:${formatTarget(target)}`, [read]);
}

const isText = (value: unknown): value is string => typeof value === "string";

/** What was typed and not yet counted. It is apart from the game, so that a key press never rewrites a long history. */
export function draftsSlot(tab: Store, target: PlayTarget): SaveSlot<{ drafts: string[] }> {
  return slotIn(tab, `drafts:${formatTarget(target)}`, [
    ({ drafts }) => (Array.isArray(drafts) && drafts.every(isText) ? { drafts } : undefined),
  ]);
}

/** The one place where `today` becomes a date. A game stays with the day on which it began, even after midnight. */
export function withDate(target: PlayTarget, began: string): PlayTarget {
  return target.kind === "daily" && target.date === "today" ? { ...target, date: began } : target;
}

/** The player's own part of a game: the rows that a puzzle gives are no tries. */
export function triesOf({ history, rules, given = 0 }: View): { used: number; limit: number | null } {
  return { used: history.length - given, limit: rules.tries === null ? null : rules.tries - given };
}

/** As in `4/12`. `tries` is 0 for a loss, which shows as `X/12`. */
export function formatScore(tries: number, limit: number | null): string {
  return `${tries || "X"}/${limit ?? "∞"}`;
}

export const wonIn = (view: View): number => (view.status === "won" ? triesOf(view).used : 0);

export const scoreOf = (view: View): string => formatScore(wonIn(view), triesOf(view).limit);

import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import { isCount, isRecord } from "../../worker/core/json.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import type { Store } from "../browser/storage.ts";
import { type SaveSlot, slotIn } from "./slot.ts";

/** How the coach did against the same secret. */
export interface CoachGame {
  /** 0 for a loss. */
  tries: number;
  /** How many secrets it finds in time, if that is known not to be all. */
  winnable?: number;
}

export interface SavedGame {
  view: View;
  /** The device had seen its secret, or clues of it, elsewhere. It does not count. */
  isReplay: boolean;
  hints: number;
  /** The last hint that was given for the coming row, so that a reload does not count it again. */
  hintStep: number;
  /** The player's own marks, in a form that only the game's board reads. */
  notes: string;
  /** Known soon after the end. */
  coach?: CoachGame | undefined;
}

function readCoachGame(data: unknown): CoachGame | undefined {
  if (!isRecord(data) || !isCount(data.tries)) return undefined;
  return { tries: data.tries, ...(isCount(data.winnable) && { winnable: data.winnable }) };
}

export function readSavedGame(data: Record<string, unknown>): SavedGame | undefined {
  const view = readView(data.view);
  return (
    view && {
      view,
      isReplay: data.isReplay === true,
      hints: isCount(data.hints) ? data.hints : 0,
      hintStep: isCount(data.hintStep) ? data.hintStep : 0,
      notes: typeof data.notes === "string" ? data.notes : "",
      coach: readCoachGame(data.coach),
    }
  );
}

/** Lists what is stored, so that nothing else of the model ever is. */
export function savedPartOf({ view, isReplay, hints, hintStep, notes, coach }: SavedGame): SavedGame {
  return { view, isReplay, hints, hintStep, notes, coach };
}

/** The token stands for the view, which may be long. */
export function isSameSave(one: SavedGame, other: SavedGame): boolean {
  const fields = ["isReplay", "hints", "hintStep", "notes"] as const;
  return one.view.token === other.view.token && fields.every((field) => one[field] === other[field]);
}

export const isOver = ({ view }: SavedGame): boolean => view.status !== "playing";

/** Whether the game holds anything of its player's own. */
export function isTouched(game: SavedGame): boolean {
  return triesOf(game.view).used > 0 || game.hints > 0 || game.notes !== "" || isOver(game);
}

/** Whether it has told its player anything about the secret. Only in a puzzle does a hint tell more than the rows. */
export function hasGivenClues(game: SavedGame): boolean {
  return triesOf(game.view).used > 0 || (game.view.given !== undefined && game.hints > 0);
}

/** A puzzle is begun as soon as its rows show: thinking is all there is to do before its only try. */
export const isBegun = (game: SavedGame): boolean => isTouched(game) || game.view.given !== undefined;

const isText = (value: unknown): value is string => typeof value === "string";

/** What was typed and not yet counted. It is apart from the game, so that a key press never rewrites a long history. */
export function draftsSlot(tab: Store, target: PlayTarget): SaveSlot<{ drafts: string[] }> {
  return slotIn(tab, `drafts:${formatTarget(target)}`, [
    ({ drafts }) => (Array.isArray(drafts) && drafts.every(isText) ? { drafts } : undefined),
  ]);
}

/** The player's own part of a game: the rows that a puzzle gives are no tries. */
export function triesOf({ history, rules, given = 0 }: View): { used: number; limit: number | null } {
  return { used: history.length - given, limit: rules.tries === null ? null : rules.tries - given };
}

/** The tries that won it, or 0 for a loss. */
export const wonIn = (view: View): number => (view.status === "won" ? triesOf(view).used : 0);

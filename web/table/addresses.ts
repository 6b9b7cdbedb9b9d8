import { formatTarget, type PlayTarget } from "../../worker/core/address.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { modeOf } from "./modes.ts";

// What follows from the form of a game's address.

export const dateOf = (target: PlayTarget): string | undefined =>
  "date" in target ? target.date : undefined;

/** The one place where `today` becomes a date. A game then keeps that date, even after midnight. */
export function withDate(target: PlayTarget, today: string): PlayTarget {
  return "date" in target && target.date === "today" ? { ...target, date: today } : target;
}

/** Whether the address asks for today's game, which is no longer the one that was opened. */
export function hasDayTurned(asked: PlayTarget, opened: PlayTarget, today: string): boolean {
  return formatTarget(withDate(asked, today)) !== formatTarget(opened);
}

/** The ordinary game that has the rules of a daily, or those that were `played` in a challenge. */
export function ordinaryLike(target: PlayTarget, played: Setup): PlayTarget {
  const { game, rules } = "setup" in target ? target.setup : played;
  return { kind: "ordinary", setup: { game, rules }, ...("isPuzzle" in target && { isPuzzle: true }) };
}

/** The body of `POST /api/games`. */
export function startRequest(target: PlayTarget): object {
  if ("challenge" in target) return { challenge: target.challenge };
  if ("classCode" in target) return { classCode: target.classCode, round: target.round };
  const { game, rules } = target.setup;
  if (modeOf(target).isDemon) return { game, rules, demon: true };
  return { game, rules, puzzle: "isPuzzle" in target || undefined, daily: dateOf(target) };
}

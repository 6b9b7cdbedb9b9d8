import { formatTarget, type PlayTarget, type Target } from "../../worker/core/address.ts";
import { CLASS_ROUNDS } from "../../worker/core/class-code.ts";
import type { Setup } from "../../worker/core/setup.ts";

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

export type RoundsTarget = Extract<Target, { kind: "rounds" }>;

export function roundsOf(target: RoundsTarget): PlayTarget[] {
  return Array.from({ length: CLASS_ROUNDS }, (_, rank) => ({ ...target, kind: "round", round: rank + 1 }));
}

/** The rounds that this game is one of. */
export function seriesOf(target: PlayTarget): RoundsTarget | undefined {
  return "round" in target ? { kind: "rounds", classCode: target.classCode, setup: target.setup } : undefined;
}

/** The body of `POST /api/games`. */
export function startRequest(target: PlayTarget): object {
  if ("challenge" in target) return { challenge: target.challenge };
  if ("round" in target) return { classCode: target.classCode, round: target.round };
  const { game, rules } = target.setup;
  return { game, rules, puzzle: target.isPuzzle, daily: dateOf(target) };
}

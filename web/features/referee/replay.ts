import type { Guess } from "../../../worker/core/games/registry.ts";
import { type GameState, startGame, statusOf } from "../../../worker/core/play.ts";
import { excerpt } from "../../../worker/core/refusal.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import type { Turn } from "../../games/referees.ts";
import type { TypedLine } from "./read-lines.ts";

/** Plays the lines as a program would: text costs no try, and nothing is read after the end. */
export function replay(setup: Setup, secret: Guess, lines: TypedLine[]): { state: GameState; turns: Turn[] } {
  let state = startGame(setup, secret);
  const turns: Turn[] = [];
  for (const { typed, read } of lines) {
    if (statusOf(state) !== "playing") break;
    turns.push({
      rank: state.guesses.length,
      ...(!read.ok && { refused: { typed: excerpt(typed), refusal: read.error } }),
    });
    if (read.ok) state = { ...state, guesses: [...state.guesses, read.value] };
  }
  return { state, turns };
}

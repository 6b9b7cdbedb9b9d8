import type { GameName } from "../../../worker/core/games/registry.ts";
import { type GameState, startGame, statusOf } from "../../../worker/core/play.ts";
import type { HandCase, RefereeKit, Script } from "../../games/referees.ts";
import { words } from "./words.ts";

/** Plays the guesses as the server would. Those that come after the end are left out. */
export function replay(game: GameName, { rules, secret, guesses }: Script): GameState {
  let state = startGame({ game, rules }, secret);
  for (const guess of guesses) {
    if (statusOf(state) !== "playing") break;
    state = { ...state, guesses: [...state.guesses, guess] };
  }
  return state;
}

export const sayStatus = (state: GameState): string =>
  words().statuses[statusOf(state)](state.guesses.length);

/** The game's own cases, then the two on the count of tries, which is the same in every game. */
export function handCasesOf(game: GameName, { cases, lostGame }: RefereeKit<GameName>): HandCase[] {
  function endingCase(script: Script, slip: string): HandCase {
    return { ...script, expected: sayStatus(replay(game, script)), isVerbatim: false, slip };
  }
  const { secret, guesses } = lostGame;
  return [
    ...cases(),
    endingCase({ ...lostGame, guesses: [...guesses.slice(0, -1), secret] }, words().lastTrySlip),
    endingCase(lostGame, words().extraTrySlip(guesses.length)),
  ];
}

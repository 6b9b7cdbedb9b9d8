import { type Guess, gameNamed, type Row } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";

export interface WrongClue {
  /** The row's place in the history, from 0. */
  rank: number;
  said: Row;
  /** What the row would have said. */
  due: Row;
}

/** The rows whose clue would have been different if this were the secret. */
export function wrongClues({ game, rules, history }: Position, secret: Guess): WrongClue[] {
  const { score, isSameClue } = gameNamed(game);
  const guesses = history.map(({ guess }) => guess);
  return score(guesses, secret, rules).flatMap((due, rank) => {
    const said = history[rank];
    return said && !isSameClue(said, due) ? { rank, said, due } : [];
  });
}

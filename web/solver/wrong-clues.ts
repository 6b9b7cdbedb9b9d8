import { type Entry, type Guess, gameNamed } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";

/** Being out of bounds follows from earlier rows, so it is no part of a row's own clue. */
export function isSameClue(one: Entry, other: Entry): boolean {
  const clueOf = (entry: Entry): string =>
    JSON.stringify(Object.entries({ ...entry, outOfBounds: false }).sort());
  return clueOf(one) === clueOf(other);
}

export interface WrongClue {
  row: number;
  given: Entry;
  /** What the row would have said. */
  due: Entry;
}

/** The rows whose clue would have been different if this were the secret. */
export function wrongClues({ game, rules, history }: Position, secret: Guess): WrongClue[] {
  const guesses = history.map((entry) => entry.guess);
  return gameNamed(game)
    .score(guesses, secret, rules)
    .flatMap((due, row) => {
      const given = history[row];
      return given && !isSameClue(given, due) ? { row, given, due } : [];
    });
}

/** Drops the rows after a winning one, which a correction can leave. */
export function untilFound({ game, rules, history }: Position): Entry[] {
  const wins = (entry: Entry): boolean =>
    gameNamed(game)
      .score([entry.guess], entry.guess, rules)
      .every((won) => isSameClue(won, entry));
  return history.slice(0, history.findIndex(wins) + 1 || undefined);
}

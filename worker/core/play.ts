import { MOST_TRIES } from "./games/game.ts";
import { type Guess, gameNamed } from "./games/registry.ts";
import type { Status, View } from "./protocol.ts";
import type { Setup } from "./setup.ts";

/** A whole game: its start and its moves. Clues and status are always worked out again from these. */
export interface GameState extends Setup {
  secret: Guess;
  guesses: Guess[];
  gaveUp: boolean;
  /** In a puzzle, how many of the guesses were made for the player. */
  given?: number;
  /** The secret is swapped before each guess: see `demon.ts`. */
  demon?: true;
}

export function startGame({ game, rules }: Setup, secret: Guess): GameState {
  return { game, rules, secret, guesses: [], gaveUp: false };
}

/** A puzzle is an ordinary game that someone else began, and left with one try. */
export function startPuzzle({ game, rules }: Setup, secret: Guess, guesses: Guess[]): GameState {
  const given = guesses.length;
  return { game, rules: { ...rules, tries: given + 1 }, secret, guesses, gaveUp: false, given };
}

export function statusOf({ rules, secret, guesses, gaveUp }: GameState): Status {
  // Winning is checked first, so that a right guess on the last try wins.
  if (guesses.at(-1) === secret) return "won";
  return gaveUp || guesses.length >= (rules.tries ?? MOST_TRIES) ? "lost" : "playing";
}

/** The one place that decides what leaves the server. It lists what is shown, and hides nothing by deleting. */
export function viewOf(state: GameState, token: string): View {
  const { game, rules, secret, guesses, gaveUp, given, demon } = state;
  const { score, board } = gameNamed(game);
  const status = statusOf(state);
  const isOver = status !== "playing";
  const history = score(guesses, secret, rules);
  return {
    token,
    game,
    rules,
    status,
    triesLeft: rules.tries === null ? null : rules.tries - guesses.length,
    history,
    ...board(history, rules, isOver),
    ...(given !== undefined && { given }),
    ...(demon && { demon }),
    ...(gaveUp && { gaveUp }),
    ...(isOver && { secret }),
  };
}

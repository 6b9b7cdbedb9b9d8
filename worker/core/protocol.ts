import type { Board, GameName, Guess, Row } from "./games/registry.ts";
import type { Setup } from "./setup.ts";

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

/** What a player knows of a game in progress: all that a board or the coach is given. */
export interface Position<G extends GameName = GameName> extends Setup<G> {
  history: Row<G>[];
}

/** The reply to every move. */
export type View<G extends GameName = GameName> = Position<G> &
  Board<G> & {
    token: string;
    status: Status;
    triesLeft: number | null;
    /** In a puzzle, how many rows of `history` were given rather than played. `rules.tries` is one more. */
    given?: number;
    demon?: true;
    gaveUp?: true;
    secret?: Guess<G>;
  };

export const ERROR_STATUSES = {
  invalid_request: 400,
  invalid_token: 400,
  invalid_challenge: 400,
  not_found: 404,
  method_not_allowed: 405,
  game_over: 409,
  body_too_large: 413,
  invalid_rules: 422,
  invalid_guess: 422,
  invalid_secret: 422,
  invalid_date: 422,
  invalid_class_code: 422,
  internal_error: 500,
  not_configured: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

/** An error reply, as RFC 9457 has it. */
export interface Problem {
  title: string;
  status: number;
  code: ErrorCode;
  detail: string;
  field?: string;
}

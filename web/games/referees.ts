import type { FunctionComponent } from "preact";
import type { GameName, Guess, Row, Rules } from "../../worker/core/games/registry.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import { codeReferee } from "./mastermind/referee.tsx";
import { numberReferee } from "./number/referee.tsx";

/** One line that a player types into a program. */
export interface Turn {
  /** How many tries came before it. Unless it was refused, it is that row of the history. */
  rank: number;
  refused?: { typed: string; refusal: Refusal };
}

export interface TranscriptProps<G extends GameName> {
  rules: Rules<G>;
  secret: Guess<G>;
  history: Row<G>[];
  turns: Turn[];
  isOver: boolean;
}

/** What a game brings to « Rejouer une partie ». Only that screen loads it. */
export interface RefereeKit<G extends GameName> {
  /** What a right program prints. */
  Transcript: FunctionComponent<TranscriptProps<G>>;
  example: { rules: Rules<G>; secret: Guess<G>; guesses: string[] };
}

/** A game that has no line here is simply not offered. */
const REFEREES: { [G in GameName]?: RefereeKit<G> } = { number: numberReferee, mastermind: codeReferee };

export function refereeOf<G extends GameName>(game: G): RefereeKit<G> | undefined {
  return REFEREES[game];
}

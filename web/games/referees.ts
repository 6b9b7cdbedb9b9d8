import type { FunctionComponent } from "preact";
import type { GameName, Guess, Row, Rules } from "../../worker/core/games/registry.ts";
import { codeReferee } from "./mastermind/referee.tsx";
import { numberReferee } from "./number/referee.tsx";

/** A game as a pupil would type it into their own program. */
export interface Script<G extends GameName = GameName> {
  rules: Rules<G>;
  secret: Guess<G>;
  guesses: Guess<G>[];
}

export interface TranscriptProps<G extends GameName> {
  rules: Rules<G>;
  secret: Guess<G>;
  history: Row<G>[];
  isOver: boolean;
}

/** A case to try by hand. A program that shows anything but `expected` at its end probably has the slip. */
export interface HandCase<G extends GameName = GameName> extends Script<G> {
  expected: string;
  /** Whether `expected` is a program's own output, to the character, rather than our words for it. */
  isVerbatim: boolean;
  /** Backquotes mark code. */
  slip: string;
}

/** A file of `docs/examples/` that tests a pupil's function. */
export interface TestFile {
  writtenIn: "Python" | "Java";
  name: string;
  source: string;
  signature: string;
  /** Where it looks for the pupil's function. */
  pupilFile: string;
}

/** What a game brings to « Vérifier mon programme ». Only that screen loads it. */
export interface RefereeKit<G extends GameName> {
  /** What a right program prints. */
  Transcript: FunctionComponent<TranscriptProps<G>>;
  /** Simplest first, so that the first case to fail names the slip. All share `lostGame`'s rules and secret. */
  cases(): HandCase<G>[];
  /** A game that uses up every try. The cases on how a game ends are made from it. */
  lostGame: Script<G>;
  example: Script<G>;
  /** What the pupil's function takes and returns. Backquotes mark code. */
  contract(): string;
  testFiles: TestFile[];
}

/** A game that has no line here is simply not offered. */
const REFEREES: { [G in GameName]?: RefereeKit<G> } = { number: numberReferee, mastermind: codeReferee };

export function refereeOf<G extends GameName>(game: G): RefereeKit<G> | undefined {
  return REFEREES[game];
}

import { pickGivenGuesses } from "./mastermind/make-puzzle.ts";
import type { GameName, Guess, Rules } from "./registry.ts";

/** Picks a puzzle's guesses among some drawn at random, or gives `undefined` when these will not do. */
export type PuzzleMaker<G extends GameName> = (
  offered: Guess<G>[],
  secret: Guess<G>,
  rules: Rules<G>,
) => Guess<G>[] | undefined;

/** Only the games that have `puzzlePresets`. It is kept apart from `registry.ts`, which the page loads. */
const PUZZLE_MAKERS: { [G in GameName]?: PuzzleMaker<G> } = { mastermind: pickGivenGuesses };

export function puzzleMakerOf<G extends GameName>(game: G): PuzzleMaker<G> {
  const maker = PUZZLE_MAKERS[game];
  if (!maker) throw new Error(`The game ${game} has no puzzle maker.`);
  return maker;
}

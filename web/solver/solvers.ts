import { MOST_TRIES } from "../../worker/core/games/game.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { CodePossibilities } from "./mastermind/code-possibilities.ts";
import { type CodeSolution, solveCodePuzzle } from "./mastermind/puzzle/solution.ts";
import { NumberPossibilities } from "./number/number-possibilities.ts";
import type { Possibilities } from "./possibilities.ts";

/** One line for each game. */
const SOLVERS: { [G in GameName]: new (rules: Rules<G>) => Possibilities<G> } = {
  number: NumberPossibilities,
  mastermind: CodePossibilities,
};

export function allPossibilities<G extends GameName>({ game, rules }: Setup<G>): Possibilities<G> {
  return new SOLVERS[game](rules);
}

export function possibilitiesAt(position: Position): Possibilities {
  return position.history.reduce((left, row) => left.after(row), allPossibilities(position));
}

export function triesLeftAfter(guesses: number, { rules }: Setup): number {
  return (rules.tries ?? MOST_TRIES) - guesses;
}

/** Only Code mystère has puzzles. */
export type PuzzleSolution = CodeSolution;

/** The position's history is the puzzle's given rows. */
export function solvePuzzle(position: Position): PuzzleSolution {
  const left = possibilitiesAt(position);
  if (position.game !== "mastermind" || left.count !== 1)
    throw new RangeError("Exactly one code must fit a puzzle.");
  return solveCodePuzzle(position as Position<"mastermind">, String(left.secretAt(0)));
}

import { MOST_TRIES } from "../../worker/core/games/game.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { CodePossibilities } from "./mastermind/code-possibilities.ts";
import { NumberPossibilities } from "./number/number-possibilities.ts";
import type { Possibilities } from "./possibilities.ts";

/** One line for each game. */
const CLASSES = {
  number: NumberPossibilities,
  mastermind: CodePossibilities,
};

type HintOf<Instance> = Instance extends { puzzleHint(rows: never): infer Hint } ? Hint : never;

/** What a game's puzzles give as a hint, or `never` for a game that has none. */
export type PuzzleHint<G extends GameName = GameName> = HintOf<InstanceType<(typeof CLASSES)[G]>>;

const SOLVERS: { [G in GameName]: new (rules: Rules<G>) => Possibilities<G, PuzzleHint<G>> } = CLASSES;

export function allPossibilities<G extends GameName>({
  game,
  rules,
}: Setup<G>): Possibilities<G, PuzzleHint<G>> {
  return new SOLVERS[game](rules);
}

export function possibilitiesAt(position: Position): Possibilities {
  return position.history.reduce((left, row) => left.after(row), allPossibilities(position));
}

export function triesLeftAfter(guesses: number, { rules }: Setup): number {
  return (rules.tries ?? MOST_TRIES) - guesses;
}

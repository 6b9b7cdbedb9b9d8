import { MOST_TRIES } from "../../worker/core/games/game.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { CodePossibilities } from "./mastermind/code-possibilities.ts";
import { NumberPossibilities } from "./number/number-possibilities.ts";
import type { Possibilities } from "./possibilities.ts";

const SOLVERS: { [G in GameName]: new (rules: Rules<G>) => Possibilities<G> } = {
  number: NumberPossibilities,
  mastermind: CodePossibilities,
};

export function allPossibilities<G extends GameName>({ game, rules }: Setup<G>): Possibilities<G> {
  return new SOLVERS[game](rules);
}

export function possibilitiesAt(position: Position): Possibilities {
  return position.history.reduce((left, entry) => left.after(entry), allPossibilities(position));
}

export function triesLeftAfter(guesses: number, { rules }: Setup): number {
  return (rules.tries ?? MOST_TRIES) - guesses;
}

import type { Known } from "./known.ts";
import type { Move, Progress } from "./moves.ts";

/** Moves that were played in order, the step that each made, and what is known in the end. */
export interface Chain<Step extends Progress> {
  moves: Move<Step>[];
  steps: Step[];
  known: Known;
}

type Goal = (known: Known) => boolean;

export const emptyChain = <Step extends Progress>(known: Known): Chain<Step> => ({
  moves: [],
  steps: [],
  known,
});

/** The chain with the first of these moves that gets anywhere, if one does. */
export function extended<Step extends Progress>(
  chain: Chain<Step>,
  moves: Move<Step>[],
): Chain<Step> | undefined {
  for (const move of moves) {
    const step = move(chain.known);
    if (step) return { moves: [...chain.moves, move], steps: [...chain.steps, step], known: step.after };
  }
  return undefined;
}

/** Plays the plainest move again and again, up to the goal or until none is left. */
export function pursued<Step extends Progress>(
  chain: Chain<Step>,
  moves: Move<Step>[],
  isReached: Goal,
): Chain<Step> {
  const longer = !isReached(chain.known) && extended(chain, moves);
  return longer ? pursued(longer, moves, isReached) : chain;
}

/** Plays each move once, and leaves out those that get nowhere. */
export function replayed<Step extends Progress>(
  start: Known,
  moves: Move<Step>[],
  isReached: Goal,
): Chain<Step> {
  return moves.reduce(
    (chain, move) => (!isReached(chain.known) && extended(chain, [move])) || chain,
    emptyChain<Step>(start),
  );
}

/** Drops every step that the goal can do without. */
export function shortened<Step extends Progress>(
  start: Known,
  chain: Chain<Step>,
  isReached: Goal,
): Chain<Step> {
  return [...chain.moves].reverse().reduce((best, dropped) => {
    const shorter = replayed(
      start,
      best.moves.filter((move) => move !== dropped),
      isReached,
    );
    return isReached(shorter.known) ? shorter : best;
  }, chain);
}

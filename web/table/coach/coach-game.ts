import { MOST_TRIES } from "../../../worker/core/games/game.ts";
import { type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import type { CoachGame } from "../../saves/saved-game.ts";
import type { Advice } from "../../solver/hint.ts";

/** Plays the coach's hints against a secret, with the player's limit on tries. The solver sees only the clues. */
export async function playAsCoach(
  { game, rules }: Setup,
  secret: Guess,
  advise: (position: Position) => Promise<Advice>,
): Promise<CoachGame> {
  const guesses: Guess[] = [];
  let winnable: number | undefined;
  while (guesses.at(-1) !== secret && guesses.length < (rules.tries ?? MOST_TRIES)) {
    const { guess, wins, remaining } = await advise({
      game,
      rules,
      history: gameNamed(game).score(guesses, secret, rules),
    });
    if (guesses.length === 0 && wins !== remaining.count) winnable = wins;
    guesses.push(guess);
  }
  return {
    tries: guesses.at(-1) === secret ? guesses.length : 0,
    ...(winnable !== undefined && { winnable }),
  };
}

import { puzzleMakerOf } from "../core/games/puzzle-makers.ts";
import type { Guess } from "../core/games/registry.ts";
import { type GameState, startPuzzle } from "../core/play.ts";
import type { Setup } from "../core/setup.ts";
import { type ByteSource, secretFromBytes } from "./draw.ts";

const BYTES_PER_GUESS = 4;

/** Nine offers in ten make a puzzle, and four in ten for a secret of one colour. Only a bug could use these up. */
const MOST_OFFERS = 200;

function guessesFrom(bytes: Uint8Array, setup: Setup): Guess[] {
  return Array.from({ length: bytes.length / BYTES_PER_GUESS }, (_, rank) =>
    secretFromBytes(bytes.subarray(rank * BYTES_PER_GUESS, (rank + 1) * BYTES_PER_GUESS), setup),
  );
}

/**
 * Step 0 draws the secret, once, so that every secret stays equally likely. Each later step offers eight
 * guesses. No seeded generator links the steps, so the guesses that are shown tell no more than their clues.
 */
export async function drawPuzzle(setup: Setup, bytesAt: ByteSource): Promise<GameState> {
  const pickGuesses = puzzleMakerOf(setup.game);
  const secret = secretFromBytes(await bytesAt(0), setup);
  for (let step = 1; step <= MOST_OFFERS; step++) {
    const guesses = pickGuesses(guessesFrom(await bytesAt(step), setup), secret, setup.rules);
    if (guesses) return startPuzzle(setup, secret, guesses);
  }
  throw new Error("No offer of guesses made a puzzle.");
}

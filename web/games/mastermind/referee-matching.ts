import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";

/** The count that beginners write first: a white whenever the colour is anywhere in the secret. */
export function scoreLikeBeginner(guess: string, secret: string): KeyPegs {
  const pegs = [...guess];
  return {
    black: pegs.filter((peg, slot) => peg === secret[slot]).length,
    white: pegs.filter((peg, slot) => peg !== secret[slot] && secret.includes(peg)).length,
  };
}

export interface Surplus {
  letter: string;
  inGuess: number;
  inSecret: number;
}

/** The colours that the secret has, but fewer times than the guess. They alone mislead the beginner's count. */
export function surplusesOf(guess: string, secret: string): Surplus[] {
  const countIn = (code: string, letter: string): number => code.split(letter).length - 1;
  return [...new Set(guess)]
    .map((letter) => ({ letter, inGuess: countIn(guess, letter), inSecret: countIn(secret, letter) }))
    .filter(({ inGuess, inSecret }) => inSecret > 0 && inGuess > inSecret);
}

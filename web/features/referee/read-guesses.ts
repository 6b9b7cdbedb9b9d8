import { type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { isTooLong, unwrapSentence, withoutInvisibles } from "../../../worker/core/typed-text.ts";

export interface Fault {
  /** From 0, among the guesses. */
  rank: number;
  typed: string;
  refusal: Refusal;
  /** Nothing follows it, so it may only be half typed. */
  isLast: boolean;
}

/** The guesses that come before the first fault. */
export interface ReadGuesses {
  guesses: Guess[];
  fault?: Fault;
}

/** In French, a lone comma between two digits is a decimal mark: `4,2` is one bad guess, not two good ones. */
const ONE_DECIMAL_COMMA = /^[^,]*\d,\d[^,]*$/;

const hasContent = (text: string): boolean =>
  isTooLong(text) || unwrapSentence(withoutInvisibles(text)) !== "";

/** Spaces and commas can lie inside a guess (`1 000`, `J, O, C, V`) or between guesses (`50, 25`). */
function splitLine(line: string, { game, rules }: Setup): string[] {
  const { readGuess, readSecret } = gameNamed(game);
  const isGuess = (text: string): boolean => readGuess(text, rules).ok;
  const couldWin = (text: string): boolean => readSecret(text, rules).ok;
  if (couldWin(line)) return [line];

  const cuts = [/;/, /[,;]/, /[\s,;]/]
    .map((separator) => (ONE_DECIMAL_COMMA.test(line) ? /[\s;]/ : separator))
    .map((separator) => line.split(separator).filter(hasContent));
  // From 1 to 100, `50 100` is more likely two guesses than fifty thousand and one hundred.
  const whole =
    cuts.find((parts) => parts.every(couldWin)) ?? [[line], ...cuts].find((parts) => parts.every(isGuess));
  if (whole) return whole;
  // The cut that reads the most guesses points most closely at the one that is wrong.
  const countRead = (parts: string[]): number => parts.filter(isGuess).length;
  return cuts.reduce((best, parts) => (countRead(parts) > countRead(best) ? parts : best), [line]);
}

/** Reads one guess a line, or several on a line, each with the game's own reader. */
export function readGuesses(text: string, setup: Setup): ReadGuesses {
  const parts = text
    .split("\n")
    .filter(hasContent)
    .flatMap((line) => splitLine(line, setup));
  const guesses: Guess[] = [];
  for (const [rank, typed] of parts.entries()) {
    const read = gameNamed(setup.game).readGuess(typed, setup.rules);
    if (!read.ok) {
      const isLast = rank === parts.length - 1 && !/\n\s*$/.test(text);
      return { guesses, fault: { rank, typed: typed.trim(), refusal: read.error, isLast } };
    }
    guesses.push(read.value);
  }
  return { guesses };
}

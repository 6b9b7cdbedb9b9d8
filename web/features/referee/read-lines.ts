import { type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import type { Result } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { isTooLong, unwrapSentence, withoutInvisibles } from "../../../worker/core/typed-text.ts";

/** What a player types at one prompt: a guess, or text that a program must refuse. */
export interface TypedLine {
  typed: string;
  read: Result<Guess>;
}

/** In French, a lone comma between two digits is a decimal mark: `4,2` is one bad guess, not two good ones. */
const ONE_DECIMAL_COMMA = /^[^,]*\d,\d[^,]*$/;

/** As in `1. 50` or `2) JJOV`. In `50. 25. 37.`, the points only separate. */
const NUMBERING = /^\s*\d+\s?[.):]\s+(?=\S)(?!.*[.):]\s+\S)/;

/** Nobody plays `000`: it is the end of `1 000`. */
const THOUSANDS = /^0\d\d\D*$/;

const hasContent = (text: string): boolean =>
  isTooLong(text) || unwrapSentence(withoutInvisibles(text)) !== "";

/** Spaces and commas can lie between guesses (`50 100`), or inside one (`J, O, C, V`). The finest cut that reads wins. */
function splitLine(line: string, isGuess: (text: string) => boolean): string[] {
  const separators = ONE_DECIMAL_COMMA.test(line) ? [/[ \t;]/, /;/] : [/[ \t,;]/, /[,;]/, /;/];
  const cuts = separators
    .map((separator) => line.split(separator).filter(hasContent))
    .filter((parts) => !parts.slice(1).some((part) => THOUSANDS.test(part)));
  const countRead = (parts: string[]): number => parts.filter(isGuess).length;
  return (
    [...cuts, [line]].find((parts) => parts.every(isGuess)) ??
    // Failing that, the cut that reads the most guesses sets the bad one apart.
    cuts.reduce((best, parts) => (countRead(parts) > countRead(best) ? parts : best), [line])
  );
}

/** Reads one guess a line, or several on a line, each with the game's own reader. */
export function readLines(text: string, { game, rules }: Setup): TypedLine[] {
  const read = (typed: string): Result<Guess> => gameNamed(game).readGuess(typed, rules);
  return text
    .split("\n")
    .filter(hasContent)
    .flatMap((line) => splitLine(line.replace(NUMBERING, ""), (typed) => read(typed).ok))
    .map((typed) => ({ typed: typed.trim(), read: read(typed) }));
}

import { allCodes, type CodeSet, codeFinder, holdsOneCode } from "./code-sets.ts";
import { type CodeRules, scoreCode } from "./rules.ts";

/** Fewer rows give the code away, and more are a chore to check. */
const FEWEST_ROWS = 3;
const MOST_ROWS = 5;

interface Evidence {
  guess: string;
  /** The codes that fit this guess's row. */
  codes: CodeSet;
}

/**
 * Picks, among the offered guesses and in their order, a few whose rows only the secret fits, and of which
 * none could be left out. Daily puzzles depend on every step of this, for ever.
 */
export function pickGivenGuesses(offered: string[], secret: string, rules: CodeRules): string[] | undefined {
  const all = allCodes(rules);
  const codesFitting = codeFinder(rules);
  const provesSecret = (rows: Evidence[]): boolean =>
    holdsOneCode(rows.reduce((left, { codes }) => left & codes, all));

  let rows = offered
    .filter((guess) => guess !== secret)
    .map((guess) => ({ guess, codes: codesFitting({ guess, ...scoreCode(guess, secret) }) }));
  if (!provesSecret(rows)) return undefined;

  // One pass is enough: a row that is needed now is needed all the more once others are gone.
  for (const row of [...rows]) {
    const others = rows.filter((other) => other !== row);
    if (provesSecret(others)) rows = others;
  }
  return rows.length >= FEWEST_ROWS && rows.length <= MOST_ROWS ? rows.map(({ guess }) => guess) : undefined;
}

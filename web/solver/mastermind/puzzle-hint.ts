import { COLOUR_LETTERS } from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeRow } from "../../../worker/core/games/mastermind/rules.ts";
import { type CodeSpace, keep } from "./code-space.ts";
import { smallestConflict } from "./conflict.ts";

/** A colour is given by its letter. Ranks and slots count from 0. */
export type CodePuzzleHint =
  /** These one or two rows, alone, leave no code with that colour. */
  { kind: "absent"; colour: string; ranks: number[] } | { kind: "peg"; slot: number; colour: string };

/** A proof that takes more rows than this is as hard as the puzzle itself. */
const MOST_ROWS_IN_A_PROOF = 2;

/** An absent colour, if few rows prove it, and otherwise the first peg of the one code that fits. */
export function puzzleHint(space: CodeSpace, rows: CodeRow[]): CodePuzzleHint {
  const [secret, ...others] = rows.reduce((left, row) => keep(left, space.fitting(row)), space.all);
  if (secret === undefined || others.length > 0) throw new RangeError("Exactly one code must fit a puzzle.");

  const [shortest] = [...COLOUR_LETTERS.slice(0, space.rules.colors)]
    .map((colour, index) => {
      const holders = keep(space.all, (code) => ((space.colours[code] as number) & (1 << index)) !== 0);
      return { colour, ranks: smallestConflict(space, holders, rows) };
    })
    .filter(({ ranks }) => ranks.length > 0 && ranks.length <= MOST_ROWS_IN_A_PROOF)
    .sort((one, other) => one.ranks.length - other.ranks.length);
  if (shortest) return { kind: "absent", ...shortest };
  return { kind: "peg", slot: 0, colour: space.lettersOf(secret).charAt(0) };
}

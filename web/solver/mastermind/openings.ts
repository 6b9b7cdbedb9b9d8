import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeRow, CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import { OPENING_TABLE } from "./opening-table.ts";
import type { Situation } from "./situation.ts";

/** What the search for the average finds in a situation, worked out beforehand. */
export interface Opening {
  guess: number;
  /** Given only where the guess is proved to be the best. */
  total?: number | undefined;
}

/**
 * The name of a game in the table. The tries are no part of it, since the average takes no account of them.
 */
export function gameKey({ pegs, colors, repeats }: CodeRules): string {
  return `${pegs} × ${colors}${repeats ? "" : ", no repeats"}`;
}

/** The name of a position in the table: the start, or one row. */
export function positionKey(row?: CodeRow): string {
  return row ? `${row.guess} ${row.black} ${row.white}` : "start";
}

/**
 * The table holds one first guess of each pattern: JJOC stands for VRCV, and for any other pair with two
 * single pegs. This gives the one that stands for `guess`, and the way back from the table's codes to the
 * player's.
 */
function standardForm(guess: string, palette: string): { standard: string; restore(code: string): string } {
  const pegs = [...guess];
  const uses = (colour: string): number => pegs.filter((peg) => peg === colour).length;
  // The table's nth colour is the player's nth most used, and its slots are grouped by colour.
  const colours = [...palette].sort((one, other) => uses(other) - uses(one));
  const slots = colours.flatMap((colour) => [...pegs.keys()].filter((slot) => pegs[slot] === colour));
  return {
    standard: slots.map((slot) => palette.charAt(colours.indexOf(guess.charAt(slot)))).join(""),
    restore: (code) =>
      pegs.map((_, slot) => colours[palette.indexOf(code.charAt(slots.indexOf(slot)))]).join(""),
  };
}

/** What the table says of the situation at the start of a game, or after its first row. */
export function openingOf({ space, symmetry }: Situation, row?: CodeRow): Opening | undefined {
  const { standard, restore } = standardForm(row?.guess ?? "", paletteOf(space.rules));
  const found = OPENING_TABLE[gameKey(space.rules)]?.[positionKey(row && { ...row, guess: standard })];
  if (!found) return undefined;
  const [guess, total] = found;
  // Of the guesses that are alike, a search would have given the first.
  return { guess: symmetry.firstOfItsKind(space.codeOf(row ? restore(guess) : guess)), total };
}

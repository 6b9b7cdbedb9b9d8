import { type CodeSpace, keep } from "./code-space.ts";
import type { Symmetry } from "./symmetry.ts";

/** A position of the code game, as the searches see it. */
export interface Situation {
  space: CodeSpace;
  /** The codes that fit every clue, in order. */
  secrets: Int32Array;
  symmetry: Symmetry;
}

/** Colours that no secret holds all get the same clues, so where colours may repeat, one can stand for the others. */
export function usefulGuesses({ space, secrets }: Situation): Int32Array {
  const present = secrets.reduce((bits, secret) => bits | (space.colours[secret] as number), 0);
  const absent = ~present & ((1 << space.rules.colors) - 1);
  const spare = space.rules.repeats ? absent & (absent - 1) : 0;
  return spare === 0 ? space.all : keep(space.all, (code) => !((space.colours[code] as number) & spare));
}

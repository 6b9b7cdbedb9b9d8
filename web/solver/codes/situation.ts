import type { CodeSpace } from "./code-space.ts";
import type { Symmetry } from "./symmetry.ts";

/** A position of the code game, as the searches see it. */
export interface Situation {
  space: CodeSpace;
  /** The codes that fit every clue, in order. */
  secrets: Int32Array;
  symmetry: Symmetry;
}

/** Every guess but those that only swap one absent colour for another. */
export function usefulGuesses({ space, secrets }: Situation): Int32Array {
  const spare = space.spareColours(secrets.reduce((bits, secret) => bits | (space.colours[secret] ?? 0), 0));
  return space.select((code) => !((space.colours[code] ?? 0) & spare));
}

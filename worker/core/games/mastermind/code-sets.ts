import { paletteOf } from "./colours.ts";
import type { CodeRow, CodeRules } from "./rules.ts";

/**
 * A set of codes, as one long integer: bit n says whether code number n is in it. `&` then intersects two
 * sets at once, where scoring their codes one by one would use up the CPU time that a request is allowed.
 */
export type CodeSet = bigint;

export function holdsOneCode(set: CodeSet): boolean {
  // Subtracting 1 clears the lowest bit that is set, and leaves the higher ones.
  return set !== 0n && (set & (set - 1n)) === 0n;
}

/** The numbers of its codes, in order. */
export function numbersIn(set: CodeSet): number[] {
  const bits = set.toString(2);
  return Array.from(bits.matchAll(/1/g), ({ index }) => bits.length - 1 - index).reverse();
}

/** Colours may repeat, so the codes run like a counter in base `colors`. */
export function allCodes({ pegs, colors }: CodeRules): CodeSet {
  return (1n << BigInt(colors ** pegs)) - 1n;
}

/** For each slot, the codes that have this colour there. */
function codesWith(colour: string, rules: CodeRules): CodeSet[] {
  const { pegs, colors } = rules;
  const rank = paletteOf(rules).indexOf(colour);
  return Array.from({ length: pegs }, (_, slot) => {
    // A slot keeps each colour for a run of codes, goes through the palette, then starts again.
    const run = colors ** (pegs - 1 - slot);
    const cycle = "0".repeat(run * (colors - 1 - rank)) + "1".repeat(run) + "0".repeat(run * rank);
    return BigInt(`0b${cycle.repeat(colors ** slot)}`);
  });
}

/** Item n of the result holds the codes that are in at least n of the sets. */
function inAtLeast(sets: CodeSet[], all: CodeSet): CodeSet[] {
  let tally = [all];
  for (const set of sets) {
    const before = tally;
    tally = [...before, 0n].map((codes, count) => codes | ((before[count - 1] ?? 0n) & set));
  }
  return tally;
}

function inExactly(count: number, sets: CodeSet[], all: CodeSet): CodeSet {
  const [enough = 0n, tooMany = 0n] = inAtLeast(sets, all).slice(count);
  return enough & ~tooMany;
}

/** Gives the function that finds, for a row, every code that would have earned its key pegs. */
export function codeFinder(rules: CodeRules): (row: CodeRow) => CodeSet {
  const all = allCodes(rules);
  const bySlot = new Map([...paletteOf(rules)].map((colour) => [colour, codesWith(colour, rules)]));
  const byCopies = new Map([...bySlot].map(([colour, sets]) => [colour, inAtLeast(sets, all)]));
  return ({ guess, black, white }) => {
    const pegs = [...guess];
    const placed = pegs.map((colour, slot) => bySlot.get(colour)?.[slot] ?? 0n);
    // The second J of a guess earns a key peg, black or white, from the codes that have two J or more.
    const matched = pegs.map((colour, slot) => {
      const copy = pegs.slice(0, slot + 1).filter((other) => other === colour).length;
      return byCopies.get(colour)?.[copy] ?? 0n;
    });
    return inExactly(black, placed, all) & inExactly(black + white, matched, all);
  };
}

import { COLOUR_LETTERS } from "../../../worker/core/games/mastermind/colours.ts";
import {
  type CodeRow,
  type CodeRules,
  codeGame,
  type KeyPegs,
} from "../../../worker/core/games/mastermind/rules.ts";

/** A clue is `7 × pegs not in place + colours in common`, so it is below this. */
export const CLUES = 49;

/** What one scoring costs, in steps of the budget. */
export const SCORING_STEPS = 3;

/** Like `filter`, which on a million codes is slower and makes far more garbage. */
export function keep(codes: Int32Array, holds: (code: number) => boolean): Int32Array {
  const kept = new Int32Array(codes.length);
  let count = 0;
  for (let rank = 0; rank < codes.length; rank++) {
    const code = codes[rank] as number;
    if (holds(code)) kept[count++] = code;
  }
  return kept.slice(0, count);
}

export function countBits(bits: number): number {
  const byTwos = bits - ((bits >> 1) & 0x55555555);
  const byFours = (byTwos & 0x33333333) + ((byTwos >> 2) & 0x33333333);
  return Math.imul((byFours + (byFours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Takes the bits in which two codes' slots differ, and the bits that their counts share. */
function packedClue(differing: number, low: number, high: number): number {
  const folded = differing | (differing >> 2);
  // Multiplying by a row of ones adds up the digits.
  const notInPlace = (Math.imul((folded | (folded >> 1)) & 0x111111, 0x111111) >> 20) & 15;
  const lowPairs = low - ((low >> 1) & 0x15555555);
  const highPairs = high - ((high >> 1) & 0x15555555);
  const lowFours = (lowPairs & 0x33333333) + ((lowPairs >> 2) & 0x03333333);
  const highFours = (highPairs & 0x33333333) + ((highPairs >> 2) & 0x03333333);
  return 7 * notInPlace + (Math.imul(lowFours + highFours, 0x11111111) >> 28);
}

/**
 * Every code of a game, packed into integers. A code is known by its rank in dictionary order.
 *
 * `slots` gives each peg four bits. `lowCounts` and `highCounts` give each of five colours six bits, and
 * set one bit for each peg of that colour. The bits that two codes share are then the colours in common.
 */
export class CodeSpace {
  readonly size: number;
  readonly all: Int32Array;
  private readonly slots: Int32Array;
  /** One bit for each colour that a code uses. */
  readonly colours: Uint16Array;
  private readonly lowCounts: Int32Array;
  private readonly highCounts: Int32Array;

  constructor(readonly rules: CodeRules) {
    this.size = codeGame.countSecrets(rules);
    this.all = new Int32Array(this.size);
    this.slots = new Int32Array(this.size);
    this.colours = new Uint16Array(this.size);
    this.lowCounts = new Int32Array(this.size);
    this.highCounts = new Int32Array(this.size);
    let code = 0;
    const extend = (filled: number, slots: number, colours: number, low: number, high: number): void => {
      if (filled === rules.pegs) {
        this.all[code] = code;
        this.slots[code] = slots;
        this.colours[code] = colours;
        this.lowCounts[code] = low;
        this.highCounts[code++] = high;
        return;
      }
      for (let colour = 0; colour < rules.colors; colour++) {
        if (!rules.repeats && colours & (1 << colour)) continue;
        // Adding 1 to a run of ones gives the next free bit.
        const one = 1 << (6 * (colour % 5));
        const [nextLow, nextHigh] = colour < 5 ? [low | (low + one), high] : [low, high | (high + one)];
        extend(filled + 1, (slots << 4) | colour, colours | (1 << colour), nextLow, nextHigh);
      }
    };
    extend(0, 0, 0, 0, 0);
  }

  clue(guess: number, secret: number): number {
    const { slots, lowCounts, highCounts } = this;
    return packedClue(
      (slots[guess] as number) ^ (slots[secret] as number),
      (lowCounts[guess] as number) & (lowCounts[secret] as number),
      (highCounts[guess] as number) & (highCounts[secret] as number),
    );
  }

  /** The test of whether a secret would have given this row. */
  fitting({ guess, black, white }: CodeRow): (secret: number) => boolean {
    const code = this.codeOf(guess);
    // More key pegs than pegs would pack into some other clue.
    const clue = black + white > this.rules.pegs ? CLUES : 7 * (this.rules.pegs - black) + black + white;
    return (secret) => this.clue(code, secret) === clue;
  }

  keyPegsOf(clue: number): KeyPegs {
    const black = this.rules.pegs - Math.floor(clue / 7);
    return { black, white: (clue % 7) - black };
  }

  colourAt(code: number, slot: number): number {
    return ((this.slots[code] as number) >> (4 * (this.rules.pegs - 1 - slot))) & 15;
  }

  codeOf(letters: string): number {
    return codeGame.indexOfSecret(letters, this.rules);
  }

  lettersOf(code: number): string {
    return Array.from(
      { length: this.rules.pegs },
      (_, slot) => COLOUR_LETTERS[this.colourAt(code, slot)],
    ).join("");
  }

  /** Copies some secrets side by side, where scoring them again and again stays in the processor's cache. */
  pack(secrets: Int32Array): Int32Array {
    const packed = new Int32Array(3 * secrets.length);
    for (let rank = 0; rank < secrets.length; rank++) {
      const secret = secrets[rank] as number;
      packed[3 * rank] = this.slots[secret] as number;
      packed[3 * rank + 1] = this.lowCounts[secret] as number;
      packed[3 * rank + 2] = this.highCounts[secret] as number;
    }
    return packed;
  }

  /** Writes the clue that each of the packed secrets gives to a guess. */
  listClues(guess: number, packed: Int32Array, clues: Uint8Array): void {
    const slots = this.slots[guess] as number;
    const low = this.lowCounts[guess] as number;
    const high = this.highCounts[guess] as number;
    for (let rank = 0; rank < clues.length; rank++) {
      clues[rank] = packedClue(
        slots ^ (packed[3 * rank] as number),
        low & (packed[3 * rank + 1] as number),
        high & (packed[3 * rank + 2] as number),
      );
    }
  }

  /** How many of the packed secrets give each clue to a guess. */
  countClues(guess: number, packed: Int32Array, counts: Int32Array = new Int32Array(CLUES)): Int32Array {
    const slots = this.slots[guess] as number;
    const low = this.lowCounts[guess] as number;
    const high = this.highCounts[guess] as number;
    for (let index = 0; index < packed.length; index += 3) {
      const clue = packedClue(
        slots ^ (packed[index] as number),
        low & (packed[index + 1] as number),
        high & (packed[index + 2] as number),
      );
      counts[clue] = (counts[clue] as number) + 1;
    }
    return counts;
  }
}

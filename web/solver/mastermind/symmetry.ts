import { COLOUR_LETTERS } from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeSpace } from "./code-space.ts";

const UNPLAYED = -1;

/**
 * A shuffle of the slots, with a renaming of the colours played so far, that leaves every past guess as it
 * is.
 */
interface Mirror {
  slots: number[];
  colours: number[];
}

function permutations(items: number[]): number[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/**
 * Which guesses are the same but for the names of colours and the order of slots, given the guesses played.
 */
export class Symmetry {
  private readonly unplayed: number[];
  private readonly renamed = new Int8Array(10);

  private constructor(
    private readonly space: CodeSpace,
    private readonly mirrors: Mirror[],
    private readonly playedColours: number,
  ) {
    this.unplayed = [...Array(space.rules.colors).keys()].filter(
      (colour) => !(playedColours & (1 << colour)),
    );
  }

  static atStart(space: CodeSpace): Symmetry {
    const colours = Array<number>(space.rules.colors).fill(UNPLAYED);
    const mirrors = permutations([...Array(space.rules.pegs).keys()]).map((slots) => ({ slots, colours }));
    return new Symmetry(space, mirrors, 0);
  }

  /** The cost of `isFirstOfItsKind`, in steps of the budget, or 0 when no two guesses are alike any more. */
  get steps(): number {
    return this.mirrors.length === 1 && this.unplayed.length <= 1 ? 0 : 20;
  }

  /** This same object when the guess breaks no symmetry. */
  after(guess: number): Symmetry {
    if (this.steps === 0) return this;
    const mirrors = this.mirrors.flatMap((mirror) => this.keeping(guess, mirror) ?? []);
    const playedColours = this.playedColours | (this.space.colours[guess] as number);
    const isSame = mirrors.length === this.mirrors.length && playedColours === this.playedColours;
    return isSame ? this : new Symmetry(this.space, mirrors, playedColours);
  }

  /** Among guesses that are alike, only the first in dictionary order needs to be tried. */
  isFirstOfItsKind(guess: number): boolean {
    for (const mirror of this.mirrors) if (this.hasEarlierImage(guess, mirror)) return false;
    return true;
  }

  firstOfItsKind(guess: number): number {
    return Math.min(...this.mirrors.map((mirror) => this.imageOf(guess, mirror)));
  }

  areAlike(one: number, other: number): boolean {
    return this.firstOfItsKind(one) === this.firstOfItsKind(other);
  }

  private keeping(guess: number, { slots, colours: before }: Mirror): Mirror | undefined {
    const colours = [...before];
    for (const [slot, source] of slots.entries()) {
      const from = this.space.colourAt(guess, source);
      const to = this.space.colourAt(guess, slot);
      if (colours[from] === UNPLAYED && !colours.includes(to)) colours[from] = to;
      if (colours[from] !== to) return undefined;
    }
    return { slots, colours };
  }

  /** Colours not played yet can be renamed freely, so each takes the lowest name left. */
  private imageOf(guess: number, { slots, colours }: Mirror): number {
    const pegs = slots.map((slot) => this.space.colourAt(guess, slot));
    const free = [...new Set(pegs)].filter((colour) => colours[colour] === UNPLAYED);
    const image = pegs.map((colour) =>
      free.includes(colour) ? this.unplayed[free.indexOf(colour)] : colours[colour],
    );
    return this.space.codeOf(image.map((colour) => COLOUR_LETTERS[colour as number]).join(""));
  }

  /**
   * Like `imageOf(guess) < guess`, but it runs millions of times, so it stops at the first peg that differs.
   */
  private hasEarlierImage(guess: number, { slots, colours }: Mirror): boolean {
    let met = 0;
    let names = 0;
    for (let slot = 0; slot < slots.length; slot++) {
      const from = this.space.colourAt(guess, slots[slot] as number);
      let image = colours[from] as number;
      if (image === UNPLAYED) {
        if (!(met & (1 << from))) this.renamed[from] = this.unplayed[names++] as number;
        met |= 1 << from;
        image = this.renamed[from] as number;
      }
      const own = this.space.colourAt(guess, slot);
      if (image !== own) return image < own;
    }
    return false;
  }
}

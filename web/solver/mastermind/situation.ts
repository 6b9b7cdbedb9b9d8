import { type CodeRow, type CodeRules, codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import type { Part } from "../possibilities.ts";
import { CodeSpace, countBits, keep } from "./code-space.ts";
import { Symmetry } from "./symmetry.ts";

/**
 * A position of the code game, as the searches see it. It never changes, so it remembers what it works out.
 */
export class Situation {
  private readonly clueCounts = new Map<string, Int32Array>();
  /** The guesses that are known to break no symmetry. */
  private readonly symmetric = new Set<number>();
  /** One bit for each colour that no secret holds. */
  private readonly absentColours: number;

  private constructor(
    readonly space: CodeSpace,
    /** The codes that fit every clue, in order. */
    readonly secrets: Int32Array,
    readonly symmetry: Symmetry,
  ) {
    let present = 0;
    for (let rank = 0; rank < secrets.length; rank++)
      present |= space.colours[secrets[rank] as number] as number;
    this.absentColours = ~present & ((1 << space.rules.colors) - 1);
  }

  static atStart(rules: CodeRules): Situation {
    const space = new CodeSpace(rules);
    return new Situation(space, space.all, Symmetry.atStart(space));
  }

  /**
   * A row that changes nothing gives this same object back, so a game of a thousand rows has few situations.
   */
  after(row: CodeRow): Situation {
    const { space } = this;
    const guess = space.codeOf(row.guess);
    const [part, ...others] = this.split(guess);
    const symmetry = this.symmetric.has(guess) ? this.symmetry : this.symmetry.after(guess);
    if (symmetry === this.symmetry) this.symmetric.add(guess);
    const fitsAll = others.length === 0 && part !== undefined && codeGame.isSameClue(part.row, row);
    if (!fitsAll) return new Situation(space, keep(this.secrets, space.fitting(row)), symmetry);
    return symmetry === this.symmetry ? this : new Situation(space, this.secrets, symmetry);
  }

  /** The parts come by blacks, then by whites. */
  split(guess: number): Part<"mastermind">[] {
    const { space } = this;
    const letters = space.lettersOf(guess);
    const parts: Part<"mastermind">[] = [];
    for (const [clue, count] of this.countClues(guess).entries()) {
      if (count === 0) continue;
      const row = { guess: letters, ...space.keyPegsOf(clue) };
      parts.push({ row, count, wins: row.black === space.rules.pegs });
    }
    return parts.sort(({ row: one }, { row: other }) => one.black - other.black || one.white - other.white);
  }

  /** The guesses with no spare colour in them. */
  usefulGuesses(): Int32Array {
    const { space } = this;
    const spare = this.spareColours();
    return spare === 0 ? space.all : keep(space.all, (code) => !((space.colours[code] as number) & spare));
  }

  /** How many of those there are, without listing them. */
  countUsefulGuesses(): number {
    const { rules } = this.space;
    return codeGame.countSecrets({ ...rules, colors: rules.colors - countBits(this.spareColours()) });
  }

  /** Absent colours all get the same clues. Where colours may repeat, the first can stand for the rest. */
  private spareColours(): number {
    return this.space.rules.repeats ? this.absentColours & (this.absentColours - 1) : 0;
  }

  /** Guesses that differ only in their absent colours are counted once for all. */
  private countClues(guess: number): Int32Array {
    const { space, secrets } = this;
    const pegs = Array.from({ length: space.rules.pegs }, (_, slot) => space.colourAt(guess, slot));
    const key = pegs.map((colour) => (this.absentColours & (1 << colour) ? "-" : colour)).join("");
    const counts = this.clueCounts.get(key) ?? space.countClues(guess, space.pack(secrets));
    this.clueCounts.set(key, counts);
    return counts;
  }
}

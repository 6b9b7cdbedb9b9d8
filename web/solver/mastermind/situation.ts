import { type CodeRow, type CodeRules, codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import type { Part } from "../possibilities.ts";
import { CLUES, CodeSpace, countBits, keep } from "./code-space.ts";
import { Symmetry } from "./symmetry.ts";

/** A position of the code game, as the searches see it. It never changes, so it remembers what it works out. */
export class Situation {
  private readonly splits = new Map<number, Part<"mastermind">[]>();
  private presentColours: number | undefined;

  private constructor(
    readonly space: CodeSpace,
    /** The codes that fit every clue, in order. */
    readonly secrets: Int32Array,
    readonly symmetry: Symmetry,
  ) {}

  static atStart(rules: CodeRules): Situation {
    const space = new CodeSpace(rules);
    return new Situation(space, space.all, Symmetry.atStart(space));
  }

  /** A row that changes nothing gives this same object back, so a game of a thousand rows has few situations. */
  after(row: CodeRow): Situation {
    const { space } = this;
    const guess = space.codeOf(row.guess);
    const [part, ...others] = this.split(guess);
    const symmetry = this.symmetry.after(guess);
    const fitsAll = others.length === 0 && part !== undefined && codeGame.isSameClue(part.row, row);
    if (!fitsAll) return new Situation(space, keep(this.secrets, space.fitting(row)), symmetry);
    return symmetry === this.symmetry ? this : new Situation(space, this.secrets, symmetry);
  }

  /** The parts come by blacks, then by whites. */
  split(guess: number): Part<"mastermind">[] {
    const parts = this.splits.get(guess) ?? this.countParts(guess);
    this.splits.set(guess, parts);
    return parts;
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

  /** Colours that no secret holds all get the same clues. Where colours may repeat, one can stand for the rest. */
  private spareColours(): number {
    const { space, secrets } = this;
    this.presentColours ??= secrets.reduce((bits, secret) => bits | (space.colours[secret] as number), 0);
    const absent = ~this.presentColours & ((1 << space.rules.colors) - 1);
    return space.rules.repeats ? absent & (absent - 1) : 0;
  }

  private countParts(guess: number): Part<"mastermind">[] {
    const { space, secrets } = this;
    const letters = space.lettersOf(guess);
    const counts = new Int32Array(CLUES);
    for (let rank = 0; rank < secrets.length; rank++) {
      const clue = space.clue(guess, secrets[rank] as number);
      counts[clue] = (counts[clue] as number) + 1;
    }
    return [...counts]
      .flatMap((count, clue) => {
        if (count === 0) return [];
        const row = { guess: letters, ...space.keyPegsOf(clue) };
        return { row, count, wins: row.black === space.rules.pegs };
      })
      .sort(({ row: one }, { row: other }) => one.black - other.black || one.white - other.white);
  }
}

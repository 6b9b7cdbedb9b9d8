import type { CodeRow, CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import type { Budget } from "../budget.ts";
import {
  type Part,
  type Possibilities,
  type Rating,
  type Suggestion,
  winsInTwoAtMost,
} from "../possibilities.ts";
import { chooseGuess, searchOf } from "./choose-guess.ts";
import { CodeSpace, keep } from "./code-space.ts";
import { fitting, smallestConflict } from "./conflict.ts";
import { type CodePuzzleHint, puzzleHint } from "./puzzle-hint.ts";
import type { Situation } from "./situation.ts";
import { Symmetry } from "./symmetry.ts";
import { WinningSearch } from "./winning-search.ts";

function startOf(rules: CodeRules): Situation {
  const space = new CodeSpace(rules);
  return { space, secrets: space.all, symmetry: Symmetry.atStart(space) };
}

/** A rough total for a set of this size. The constant makes it 5625 for the 1296 codes of 4 pegs and 6 colours. */
function estimatedTotal(size: number): number {
  return Math.max(2 * size - 1, size * (1 + Math.log(size) / 2.146));
}

export class CodePossibilities implements Possibilities<"mastermind"> {
  readonly count: number;

  constructor(
    private readonly rules: CodeRules,
    private readonly situation: Situation = startOf(rules),
  ) {
    this.count = situation.secrets.length;
  }

  secretAt(rank: number): string {
    return this.situation.space.lettersOf(this.situation.secrets[rank] as number);
  }

  after(row: CodeRow): CodePossibilities {
    const { space, secrets, symmetry } = this.situation;
    return new CodePossibilities(this.rules, {
      space,
      secrets: keep(secrets, fitting(space, row)),
      symmetry: symmetry.after(space.codeOf(row.guess)),
    });
  }

  split(guess: string): Part<"mastermind">[] {
    const { space, secrets } = this.situation;
    return [...space.countClues(space.codeOf(guess), space.pack(secrets))]
      .map((count, clue) => ({ row: { guess, ...space.keyPegsOf(clue) }, count }))
      .filter(({ count }) => count > 0)
      .map((part) => ({ ...part, wins: part.row.black === this.rules.pegs }))
      .sort(({ row: one }, { row: other }) => one.black - other.black || one.white - other.white);
  }

  suggest(triesLeft: number, budget: Budget): Suggestion<"mastermind"> {
    const { guess, optimal } = chooseGuess(this.situation, triesLeft, budget);
    return { guess: this.situation.space.lettersOf(guess), optimal };
  }

  winsWith(guess: string, triesLeft: number): number | undefined {
    if (triesLeft <= 2) return winsInTwoAtMost(this.split(guess), triesLeft);
    return WinningSearch.of(this.situation, triesLeft)?.winsWith(
      this.situation.space.codeOf(guess),
      triesLeft,
    );
  }

  rate(guess: string, triesLeft: number, budget: Budget): Rating<"mastermind"> {
    const { situation, count } = this;
    const { total: coachTotal, search, optimal, guess: chosen } = chooseGuess(situation, triesLeft, budget);
    const coach = { guess: situation.space.lettersOf(chosen), optimal };
    if (coachTotal !== undefined) {
      budget.renew();
      const total = (search ?? searchOf(situation, budget))?.totalWith(situation.space.codeOf(guess));
      if (total !== undefined)
        return { coach, cost: Math.max(0, total - coachTotal) / count, isEstimate: false, isRough: false };
    }
    const cost = Math.max(0, this.estimateAfter(guess) - this.estimateAfter(coach.guess)) / count;
    return { coach, cost, isEstimate: true, isRough: false };
  }

  smallestConflict(rows: CodeRow[]): number[] {
    return smallestConflict(this.situation.space, this.situation.secrets, rows);
  }

  puzzleHint(rows: CodeRow[]): CodePuzzleHint {
    return puzzleHint(this.situation.space, rows);
  }

  /** Depends only on the sizes of the parts, so guesses that split alike are rated alike. */
  private estimateAfter(guess: string): number {
    const sizes = this.split(guess).flatMap(({ count, wins }) => (wins ? [] : count));
    return sizes.sort((one, other) => one - other).reduce((total, size) => total + estimatedTotal(size), 0);
  }
}

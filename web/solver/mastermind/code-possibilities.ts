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

/** Every way to pick `size` ranks below `end`, the latest rows first, since a slip is usually recent. */
function* picks(size: number, end: number): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let last = end - 1; last >= 0; last--)
      for (const rest of picks(size - 1, last)) yield [...rest, last];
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

  after(entry: CodeRow): CodePossibilities {
    const { space, secrets, symmetry } = this.situation;
    return new CodePossibilities(this.rules, {
      space,
      secrets: keep(secrets, this.fits(entry)),
      symmetry: symmetry.after(space.codeOf(entry.guess)),
    });
  }

  split(guess: string): Part<"mastermind">[] {
    const { space, secrets } = this.situation;
    return [...space.countAnswers(space.codeOf(guess), space.pack(secrets))]
      .map((count, answer) => ({ entry: { guess, ...space.keyPegsOf(answer) }, count }))
      .filter(({ count }) => count > 0)
      .map((part) => ({ ...part, wins: part.entry.black === this.rules.pegs }))
      .sort(({ entry: one }, { entry: other }) => one.black - other.black || one.white - other.white);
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
        return { coach, cost: Math.max(0, total - coachTotal) / count, isEstimate: false };
    }
    const cost = Math.max(0, this.estimateAfter(guess) - this.estimateAfter(coach.guess)) / count;
    return { coach, cost, isEstimate: true };
  }

  /** Takes up to 32 rows. The computer needs about ten for the largest game. */
  smallestConflict(rows: CodeRow[]): number[] {
    const tests = rows.map((row) => this.fits(row));
    // For each secret, the rows that it contradicts, as bits. A conflict must hold one of them for every secret.
    const contradicted = new Set<number>();
    for (const secret of this.situation.secrets) {
      contradicted.add(tests.reduce((bits, fits, rank) => (fits(secret) ? bits : bits | (1 << rank)), 0));
    }
    const patterns = [...contradicted];
    for (let size = 1; size <= rows.length && !contradicted.has(0); size++) {
      for (const ranks of picks(size, rows.length)) {
        const bits = ranks.reduce((all, rank) => all | (1 << rank), 0);
        if (patterns.every((pattern) => pattern & bits)) return ranks;
      }
    }
    return [];
  }

  private fits(entry: CodeRow): (secret: number) => boolean {
    const { space } = this.situation;
    const [guess, answer] = [space.codeOf(entry.guess), space.answerOf(entry)];
    return (secret) => space.answer(guess, secret) === answer;
  }

  /** Depends only on the sizes of the parts, so guesses that split alike are rated alike. */
  private estimateAfter(guess: string): number {
    const sizes = this.split(guess).flatMap(({ count, wins }) => (wins ? [] : count));
    return sizes.sort((one, other) => one - other).reduce((total, size) => total + estimatedTotal(size), 0);
  }
}

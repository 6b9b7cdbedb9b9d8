import type { Budget } from "../budget.ts";
import type { ClueTable, Columns, Path } from "./clue-table.ts";

/**
 * Branch and bound for the most secrets found within the tries left, however many guesses that takes on
 * average.
 */
export class WinningSearch {
  constructor(
    private readonly table: ClueTable,
    private readonly budget: Budget,
  ) {}

  /** `undefined` when the budget runs out. */
  winsWith(guess: number, tries: number): number | undefined {
    const wins = this.winsAfter(guess, this.table.allColumns, this.table.root, tries, 0);
    return this.budget.isSpent ? undefined : wins;
  }

  /**
   * The favourite, unless another guess is proved to win more often before the budget runs out.
   * `undefined` when even the favourite's wins cannot be counted in time.
   */
  safestFrom(favourite: number, tries: number): { guess: number; wins: number } | undefined {
    const wins = this.winsWith(favourite, tries);
    if (wins === undefined) return undefined;
    return { guess: favourite, ...this.bestAbove(wins, this.table.allColumns, this.table.root, tries) };
  }

  /** No set gives more wins than a perfect tree has places. */
  private upperBound(size: number, tries: number): number {
    return tries === 0 ? 0 : Math.min(size, 1 + this.table.mostClues * this.upperBound(size, tries - 1));
  }

  private bestAbove(
    toBeat: number,
    columns: Columns,
    path: Path,
    tries: number,
  ): { wins: number; guess?: number } {
    let best: { wins: number; guess?: number } = { wins: toBeat };
    const upperBound = this.upperBound(columns.length, tries);
    if (toBeat >= upperBound) return best;
    for (const line of this.table.byMostClues(columns, path)) {
      const guess = this.table.guesses[line] as number;
      const wins = this.winsAfter(guess, columns, path, tries, best.wins);
      if (this.budget.isSpent) break;
      if (wins > best.wins) best = { wins, guess };
      // With two tries, wins are clues, so the first line is the best.
      if (wins === upperBound || tries === 2) break;
    }
    return best;
  }

  /** Exact when above `toBeat`. */
  private winsAfter(guess: number, columns: Columns, path: Path, tries: number, toBeat: number): number {
    const parts = this.table.partsAfter(guess, columns);
    const next = { symmetry: path.symmetry.after(guess) };
    const lost = (part: Columns): number => part.length - this.upperBound(part.length, tries - 1);
    let wins = parts.reduce((sum, part) => sum - lost(part), columns.length);
    for (const part of parts) {
      // A part no larger than its tries is won by trying each secret in turn.
      if (wins <= toBeat || tries === 2 || part.length < tries) break;
      const others = wins - this.upperBound(part.length, tries - 1);
      wins = others + this.bestAbove(Math.max(0, toBeat - others), part, next, tries - 1).wins;
    }
    return wins;
  }
}

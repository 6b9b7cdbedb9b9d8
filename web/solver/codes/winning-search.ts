import type { Budget } from "../budget.ts";
import type { AnswerTable, Columns, Path } from "./answer-table.ts";

/** Branch and bound for the most secrets found within the tries left, however many guesses that takes on average. */
export class WinningSearch {
  constructor(
    private readonly table: AnswerTable,
    private readonly budget: Budget,
  ) {}

  /** The favourite, unless some guess is proved to win more often before the budget runs out. */
  safestGuess(favourite: number, tries: number): number {
    const columns = this.table.allColumns;
    const path = { symmetry: this.table.situation.symmetry };
    const wins = this.winsAfter(favourite, columns, path, tries, 0);
    return this.bestAbove(wins, columns, path, tries).guess ?? favourite;
  }

  /** No set gives more wins than a perfect tree has places. */
  private ceiling(size: number, tries: number): number {
    return tries === 0 ? 0 : Math.min(size, 1 + this.table.mostAnswers * this.ceiling(size, tries - 1));
  }

  private bestAbove(
    toBeat: number,
    columns: Columns,
    path: Path,
    tries: number,
  ): { wins: number; guess?: number } {
    let best: { wins: number; guess?: number } = { wins: toBeat };
    const ceiling = this.ceiling(columns.length, tries);
    if (toBeat >= ceiling) return best;
    for (const row of this.table.byMostAnswers(columns, path)) {
      const guess = this.table.guesses[row] as number;
      const wins = this.winsAfter(guess, columns, path, tries, best.wins);
      if (this.budget.isSpent) break;
      if (wins > best.wins) best = { wins, guess };
      // With two tries, wins are answers, so the first row is the best.
      if (wins === ceiling || tries === 2) break;
    }
    return best;
  }

  /** Exact when above `toBeat`. */
  private winsAfter(guess: number, columns: Columns, path: Path, tries: number, toBeat: number): number {
    const parts = this.table.partsAfter(guess, columns);
    const next = { symmetry: path.symmetry.after(guess) };
    const lost = (part: Columns): number => part.length - this.ceiling(part.length, tries - 1);
    let wins = parts.reduce((sum, part) => sum - lost(part), columns.length);
    for (const part of parts) {
      // A part no larger than its tries is won by trying each secret in turn.
      if (wins <= toBeat || tries === 2 || part.length < tries) break;
      const others = wins - this.ceiling(part.length, tries - 1);
      wins = others + this.bestAbove(Math.max(0, toBeat - others), part, next, tries - 1).wins;
    }
    return wins;
  }
}

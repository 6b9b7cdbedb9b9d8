import type { Budget } from "../budget.ts";
import type { ClueTable, Columns, Path } from "./clue-table.ts";
import { boundOfLead, lineOfLead, type Scan, Scanner } from "./scanner.ts";

/** A guess, and how many guesses it takes in all to find every secret, each in its own game. */
export interface Plan {
  guess: number;
  total: number;
}

/** The ways to raise a set's lower bound, the cheapest first. */
const PASSES = { possibleSecrets: 0, allGuesses: 1, fullSearch: 2 };

/** What is known of one set of secrets: its total is at least this, and exactly this once `guess` is set. */
interface Known {
  least: number;
  guess?: number;
  /** The passes below this one have nothing more to tell. */
  nextPass: number;
}

/**
 * Branch and bound for the lowest total. Each method takes a `limit`, and is exact below it.
 * From the limit up, it only gives a lower bound, which is all that a caller needs to drop the guess.
 */
export class ExactSearch {
  private readonly known = new Map<string, Known>();
  private readonly scanner: Scanner;

  constructor(
    private readonly table: ClueTable,
    private readonly budget: Budget,
  ) {
    this.scanner = new Scanner(table, budget);
  }

  /** `undefined` when the budget runs out first. */
  bestPlan(): Plan | undefined {
    const columns = this.table.allColumns;
    const total = this.total(columns, this.table.root, this.table.mostClues, Infinity);
    const { guess } = this.knownOf(columns, this.table.mostClues);
    return this.budget.isSpent || guess === undefined ? undefined : { guess, total };
  }

  /** The total with this first guess and the best play after it, or `undefined` when the budget runs out. */
  totalWith(guess: number, limit = Infinity): number | undefined {
    const total = this.totalAfter(guess, this.table.allColumns, this.table.root, this.table.mostClues, limit);
    return this.budget.isSpent ? undefined : total;
  }

  private knownOf(columns: Columns, clues: number): Known {
    this.budget.spend(200 + 4 * columns.length);
    const key = String.fromCharCode(...columns);
    let known = this.known.get(key);
    if (!known) {
      known = { least: this.scanner.lowerBoundOf(columns.length, clues), nextPass: PASSES.possibleSecrets };
      this.known.set(key, known);
    }
    return known;
  }

  private total(columns: Columns, path: Path, clues: number, limit: number): number {
    const known = this.knownOf(columns, clues);
    const isOpen = (): boolean => known.guess === undefined && known.least < limit;
    if (isOpen() && known.nextPass === PASSES.possibleSecrets) {
      this.learn(known, columns, this.scanner.scanPossible(columns, clues));
    }
    if (!isOpen()) return known.least;
    const scan = this.learn(known, columns, this.scanner.scanAll(columns, path, clues, limit));
    if (!isOpen()) return known.least;

    let best = limit;
    let bestGuess: number | undefined;
    this.budget.spend(20 * scan.leads.length);
    for (const lead of new Float64Array(scan.leads).sort()) {
      if (boundOfLead(lead) >= best || known.least >= best || this.budget.isSpent) break;
      const guess = this.table.guesses[lineOfLead(lead)] as number;
      const total = this.totalAfter(guess, columns, path, scan.clues, best);
      if (total < best) [best, bestGuess] = [total, guess];
    }
    if (this.budget.isSpent) return Infinity;
    known.least = best;
    known.guess = bestGuess;
    return best;
  }

  /**
   * Raises the lower bounds of the parts by ever dearer passes, and stops as soon as they reach the limit.
   */
  private totalAfter(guess: number, columns: Columns, path: Path, clues: number, limit: number): number {
    let total = columns.length;
    const open: { part: Columns; known: Known }[] = [];
    for (const part of this.table.partsAfter(guess, columns)) {
      // One secret takes one guess, and two take three.
      const known = part.length > 2 ? this.knownOf(part, clues) : undefined;
      total += known?.least ?? 2 * part.length - 1;
      if (known) open.push({ part, known });
    }

    let next: Path | undefined;
    for (let pass = PASSES.possibleSecrets; pass <= PASSES.fullSearch; pass++) {
      for (const { part, known } of open) {
        if (total >= limit || this.budget.isSpent) return total;
        if (known.guess !== undefined || pass < known.nextPass) continue;
        const others = total - known.least;
        if (pass === PASSES.possibleSecrets) {
          this.learn(known, part, this.scanner.scanPossible(part, clues));
        } else {
          next ??= { symmetry: path.symmetry.after(guess) };
          const room = limit - others;
          if (pass === PASSES.fullSearch) this.total(part, next, clues, room);
          else this.learn(known, part, this.scanner.scanAll(part, next, clues, room));
        }
        total = others + known.least;
      }
    }
    return total;
  }

  /**
   * A lower bound of two guesses a secret or less leaves only parts of one or two, so it is the total itself.
   */
  private learn(known: Known, columns: Columns, scan: Scan): Scan {
    known.nextPass = Math.min(known.nextPass + 1, PASSES.fullSearch);
    known.least = Math.max(known.least, scan.least);
    if (known.least > 2 * columns.length) return scan;
    const reached = scan.leads.find((lead) => boundOfLead(lead) === known.least);
    if (reached !== undefined) known.guess = this.table.guesses[lineOfLead(reached)] as number;
    return scan;
  }
}

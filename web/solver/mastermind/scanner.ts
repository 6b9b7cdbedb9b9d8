import type { Budget } from "../budget.ts";
import type { ClueTable, Columns, Path } from "./clue-table.ts";
import { countBits } from "./code-space.ts";

const BATCH = 32;

/** A lead is a line and its lower bound in one number, so that a plain numeric sort puts the best first. */
const LINES = 2 ** 20;
export const boundOfLead = (lead: number): number => Math.floor(lead / LINES);
export const lineOfLead = (lead: number): number => lead % LINES;

/** What one pass over the guesses says of a set of secrets. */
export interface Scan {
  /** The guesses whose lower bound is under the limit. */
  leads: number[];
  /** No guess has a lower total. */
  least: number;
  /** No guess gets more clues, a win aside, from this set, and so none does from a part of it. */
  clues: number;
}

/**
 * The total of perfect trees: `roots` secrets found at once, `clues` times as many at the next guess, and so
 * on.
 */
function perfectTotal(secrets: number, roots: number, clues: number): number {
  let total = 0;
  for (let left = secrets, level = roots; left > 0; left -= level, level *= clues) total += left;
  return total;
}

/** Gives every guess a lower bound for its total, from the sizes of its parts alone. */
export class Scanner {
  /** By the most clues that a guess can get, then by the number of secrets. */
  private readonly lowerBounds: Int32Array[];
  private readonly counts = new Int32Array(32);
  /**
   * For the set being scanned, the lower bound of any guess with so many parts: at `2 × parts`, plus 1 if it
   * may win.
   */
  private readonly roughBounds = new Int32Array(64);

  constructor(
    private readonly table: ClueTable,
    private readonly budget: Budget,
  ) {
    this.lowerBounds = Array.from({ length: table.mostClues + 1 }, (_, clues) =>
      Int32Array.from({ length: table.width + 1 }, (_, size) => clues && perfectTotal(size, 1, clues)),
    );
  }

  lowerBoundOf(size: number, clues: number): number {
    return this.lowerBounds[clues]?.[size] as number;
  }

  /**
   * Tries only the possible secrets. Any other guess takes two for each secret at best,
   * so this is often all that is needed.
   */
  scanPossible(columns: Columns, clues: number): Scan {
    const lines = new Int32Array(columns.length);
    for (const [rank, column] of columns.entries()) lines[rank] = this.table.lineOfSecret[column] as number;
    const scan = this.scanLines(lines, columns, clues, Infinity, 2 * columns.length - 1);
    return { leads: scan.leads, least: Math.min(scan.least, 2 * columns.length), clues };
  }

  /** Tries every guess, for a set in which no possible secret tells all the others apart. */
  scanAll(columns: Columns, path: Path, clues: number, limit: number): Scan {
    return this.scanLines(this.table.linesAt(path), columns, clues, limit, 2 * columns.length);
  }

  /**
   * Stops early at a guess whose lower bound is `unbeatable`, or when the rest have too few clues to get
   * under the limit.
   */
  private scanLines(
    lines: Int32Array,
    columns: Columns,
    clues: number,
    limit: number,
    unbeatable: number,
  ): Scan {
    const { table, roughBounds } = this;
    // Some test runners would otherwise look the import up again for every line.
    const count = countBits;
    const size = columns.length;
    for (let parts = 1; parts <= Math.min(clues, size); parts++) {
      roughBounds[2 * parts] = size + perfectTotal(size, parts, clues);
      roughBounds[2 * parts + 1] = size + perfectTotal(size - 1, parts, clues);
    }

    const scan: Scan = { leads: [], least: Infinity, clues: 1 };
    let steps = 150;
    for (let start = 0; start < lines.length && scan.least > unbeatable; start += BATCH) {
      const reach = table.reach[lines[start] as number] as number;
      const boundOfRest = reach < Math.min(clues, size) ? (roughBounds[2 * reach] as number) : 0;
      if (boundOfRest >= limit) {
        scan.least = Math.min(scan.least, boundOfRest);
        scan.clues = Math.max(scan.clues, reach);
        break;
      }
      const end = Math.min(start + BATCH, lines.length);
      const batch = table.cluesMet(lines, start, end, columns);
      steps += (end - start) * (size + 6);
      for (let rank = start; rank < end; rank++) {
        const met = batch[rank] as number;
        const wins = met & 1;
        const parts = count(met) - wins;
        if (parts + wins === 1) continue;
        if (parts > scan.clues) scan.clues = parts;

        // Counting clues is several times quicker than sizing parts, and is enough to drop most guesses.
        let lowerBound = roughBounds[2 * parts + wins] as number;
        if (lowerBound < limit && size - wins - parts > clues) {
          lowerBound = this.lowerBoundBySizes(lines[rank] as number, columns, clues);
          steps += 2 * size + 40;
        }
        if (lowerBound < scan.least) scan.least = lowerBound;
        if (lowerBound < limit) scan.leads.push(lowerBound * LINES + (lines[rank] as number));
      }
    }
    this.budget.spend(steps + 8 * scan.leads.length);
    return scan.least > unbeatable ? scan : { ...scan, clues };
  }

  private lowerBoundBySizes(line: number, columns: Columns, clues: number): number {
    const { counts } = this;
    const { cells, height, mostClues } = this.table;
    const lowerBounds = this.lowerBounds[clues] as Int32Array;
    for (let index = 0; index < columns.length; index++) {
      const label = cells[(columns[index] as number) * height + line] as number;
      counts[label] = (counts[label] as number) + 1;
    }
    let lowerBound = columns.length;
    for (let label = 1; label <= mostClues; label++) {
      lowerBound += lowerBounds[counts[label] as number] as number;
      counts[label] = 0;
    }
    return lowerBound;
  }
}

import type { Budget } from "../budget.ts";
import { type AnswerTable, type Columns, countBits, type Path } from "./clue-table.ts";

const BATCH = 32;

/** A lead is a row and its floor in one number, so that a plain numeric sort puts the lowest floors first. */
const ROWS = 2 ** 20;
export const floorOfLead = (lead: number): number => Math.floor(lead / ROWS);
export const rowOfLead = (lead: number): number => lead % ROWS;

/** What one pass over the guesses says of a set of secrets. */
export interface Scan {
  /** The guesses whose floor is under the limit. */
  leads: number[];
  /** No guess has a lower total. */
  least: number;
  /** No guess gets more answers, a win aside, from this set, and so none does from a part of it. */
  answers: number;
}

/** The total of perfect trees: `roots` secrets found at once, `answers` times as many at the next guess, and so on. */
function perfectTotal(secrets: number, roots: number, answers: number): number {
  let total = 0;
  for (let left = secrets, level = roots; left > 0; left -= level, level *= answers) total += left;
  return total;
}

/** Gives every guess a floor for its total, from the sizes of its parts alone. */
export class Scanner {
  /** By the most answers that a guess can get, then by the number of secrets. */
  private readonly floors: Int32Array[];
  private readonly counts = new Int32Array(32);
  /** For the set being scanned, the floor of any guess with so many parts: at `2 × parts`, plus 1 if it may win. */
  private readonly roughFloors = new Int32Array(64);

  constructor(
    private readonly table: AnswerTable,
    private readonly budget: Budget,
  ) {
    this.floors = Array.from({ length: table.mostAnswers + 1 }, (_, answers) =>
      Int32Array.from({ length: table.width + 1 }, (_, size) => answers && perfectTotal(size, 1, answers)),
    );
  }

  floorOf(size: number, answers: number): number {
    return this.floors[answers]?.[size] as number;
  }

  /**
   * Tries only the possible secrets. Any other guess takes two for each secret at best,
   * so this is often all that is needed.
   */
  scanPossible(columns: Columns, answers: number): Scan {
    const rows = new Int32Array(columns.length);
    for (const [rank, column] of columns.entries()) rows[rank] = this.table.rowOfSecret[column] as number;
    const scan = this.scanRows(rows, columns, answers, Infinity, 2 * columns.length - 1);
    return { leads: scan.leads, least: Math.min(scan.least, 2 * columns.length), answers };
  }

  /** Tries every guess, for a set in which no possible secret tells all the others apart. */
  scanAll(columns: Columns, path: Path, answers: number, limit: number): Scan {
    return this.scanRows(this.table.rowsAt(path), columns, answers, limit, 2 * columns.length);
  }

  /** Stops early at a guess whose floor is `unbeatable`, or when the rest have too few answers to get under the limit. */
  private scanRows(
    rows: Int32Array,
    columns: Columns,
    answers: number,
    limit: number,
    unbeatable: number,
  ): Scan {
    const { table, roughFloors } = this;
    // Some test runners would otherwise look the import up again for every row.
    const count = countBits;
    const size = columns.length;
    for (let parts = 1; parts <= Math.min(answers, size); parts++) {
      roughFloors[2 * parts] = size + perfectTotal(size, parts, answers);
      roughFloors[2 * parts + 1] = size + perfectTotal(size - 1, parts, answers);
    }

    const scan: Scan = { leads: [], least: Infinity, answers: 1 };
    let steps = 150;
    for (let start = 0; start < rows.length && scan.least > unbeatable; start += BATCH) {
      const reach = table.reach[rows[start] as number] as number;
      const floorOfRest = reach < Math.min(answers, size) ? (roughFloors[2 * reach] as number) : 0;
      if (floorOfRest >= limit) {
        scan.least = Math.min(scan.least, floorOfRest);
        scan.answers = Math.max(scan.answers, reach);
        break;
      }
      const end = Math.min(start + BATCH, rows.length);
      const batch = table.answersMet(rows, start, end, columns);
      steps += (end - start) * (size + 6);
      for (let rank = start; rank < end; rank++) {
        const met = batch[rank] as number;
        const wins = met & 1;
        const parts = count(met) - wins;
        if (parts + wins === 1) continue;
        if (parts > scan.answers) scan.answers = parts;

        // Counting answers is several times quicker than sizing parts, and is enough to drop most guesses.
        let floor = roughFloors[2 * parts + wins] as number;
        if (floor < limit && size - wins - parts > answers) {
          floor = this.floorBySizes(rows[rank] as number, columns, answers);
          steps += 2 * size + 40;
        }
        if (floor < scan.least) scan.least = floor;
        if (floor < limit) scan.leads.push(floor * ROWS + (rows[rank] as number));
      }
    }
    this.budget.spend(steps + 8 * scan.leads.length);
    return scan.least > unbeatable ? scan : { ...scan, answers };
  }

  private floorBySizes(row: number, columns: Columns, answers: number): number {
    const { counts } = this;
    const { cells, width, mostAnswers } = this.table;
    const floors = this.floors[answers] as Int32Array;
    for (let index = 0; index < columns.length; index++) {
      const label = cells[row * width + (columns[index] as number)] as number;
      counts[label] = (counts[label] as number) + 1;
    }
    let floor = columns.length;
    for (let label = 1; label <= mostAnswers; label++) {
      floor += floors[counts[label] as number] as number;
      counts[label] = 0;
    }
    return floor;
  }
}

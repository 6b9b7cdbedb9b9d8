import type { Budget } from "../budget.ts";
import { ANSWERS, keep, SCORING_STEPS } from "./code-space.ts";
import { type Situation, usefulGuesses } from "./situation.ts";
import type { Symmetry } from "./symmetry.ts";

/** One byte each. A search that needed more would not finish within its budget anyway. */
const MOST_CELLS = 16_000_000;
const STEPS_PER_ROW = 80;

/** The reach given to a possible secret. It is above any real one, so that no scan stops before those. */
const MAY_WIN = 31;

export function countBits(bits: number): number {
  const byTwos = bits - ((bits >> 1) & 0x55555555);
  const byFours = (byTwos & 0x33333333) + ((byTwos >> 2) & 0x33333333);
  return Math.imul((byFours + (byFours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Some of the table's secrets, by column, in order. */
export type Columns = number[];

/** A place in a search: the symmetry left by the guesses on the way there, and the rows worth trying. */
export interface Path {
  symmetry: Symmetry;
  rows?: Int32Array;
}

/**
 * The answer of every secret to every guess, worked out once for a whole search.
 * Of the guesses that split the secrets in just the same way, only the first has a row.
 */
export class AnswerTable {
  readonly width: number;
  readonly root: Path;
  /** Row by row. A win is 0, and other answers are numbered from 1 as they first appear in the row. */
  readonly cells: Uint8Array;
  readonly guesses: number[] = [];
  /** The row in which each secret is the guess. */
  readonly rowOfSecret: Int32Array;
  /** The most answers, a win aside, that any guess gets. */
  mostAnswers = 1;
  /** How many answers each row's guess gets from all the secrets, or `MAY_WIN` for a possible secret. */
  readonly reach: Uint8Array;
  /** The furthest reach first, so that a scan can stop once the rest are sure to be too weak. */
  private readonly allRows: Int32Array;
  private readonly met: Int32Array;

  /** `undefined` when the position is too large to search. */
  static of(situation: Situation, budget: Budget): AnswerTable | undefined {
    const guesses = usefulGuesses(situation);
    const cells = guesses.length * situation.secrets.length;
    const steps = cells * (SCORING_STEPS + 1) + guesses.length * STEPS_PER_ROW;
    if (cells > MOST_CELLS || steps > budget.left) return undefined;
    budget.spend(steps);
    return new AnswerTable(situation, guesses, budget);
  }

  private constructor(
    readonly situation: Situation,
    guesses: Int32Array,
    private readonly budget: Budget,
  ) {
    this.root = { symmetry: situation.symmetry };
    this.width = situation.secrets.length;
    this.cells = new Uint8Array(guesses.length * this.width);
    this.reach = new Uint8Array(guesses.length);
    this.rowOfSecret = new Int32Array(this.width);
    const rowByHash = new Map<number, number>();
    const labels = new Uint8Array(ANSWERS);
    for (const guess of guesses) {
      const row = this.guesses.length;
      const hash = this.fillRow(row, guess, labels);
      const twin = rowByHash.get(hash);
      if (twin !== undefined && this.areSame(twin, row)) continue;
      rowByHash.set(hash, row);
      this.guesses.push(guess);
    }
    this.met = new Int32Array(this.guesses.length + 3);
    this.allRows = this.sorted(new Int32Array(this.guesses.keys()), (row) => this.reach[row] as number);
  }

  get allColumns(): Columns {
    return [...Array(this.width).keys()];
  }

  rowsAt(path: Path): Int32Array {
    const { symmetry } = path;
    if (symmetry.steps === 0) return this.allRows;
    if (!path.rows) {
      this.budget.spend(this.allRows.length * symmetry.steps * 2);
      path.rows = keep(this.allRows, (row) => symmetry.isFirstOfItsKind(this.guesses[row] as number));
    }
    return path.rows;
  }

  /** For each row from `start` to `end`, one bit for each answer that its guess gets from these secrets. Valid until the next call. */
  answersMet(rows: Int32Array, start: number, end: number, columns: Columns): Int32Array {
    const { cells, width, met } = this;
    const last = end - 1;
    // Four rows at a time share the loop's own cost, which is as much as a look-up.
    for (let rank = start; rank <= last; rank += 4) {
      const first = (rows[rank] as number) * width;
      const second = (rows[Math.min(rank + 1, last)] as number) * width;
      const third = (rows[Math.min(rank + 2, last)] as number) * width;
      const fourth = (rows[Math.min(rank + 3, last)] as number) * width;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = 0; index < columns.length; index++) {
        const column = columns[index] as number;
        a |= 1 << (cells[first + column] as number);
        b |= 1 << (cells[second + column] as number);
        c |= 1 << (cells[third + column] as number);
        d |= 1 << (cells[fourth + column] as number);
      }
      met[rank] = a;
      met[rank + 1] = b;
      met[rank + 2] = c;
      met[rank + 3] = d;
    }
    return met;
  }

  /** The rows worth trying, those with the most different answers first. */
  byMostAnswers(columns: Columns, path: Path): Int32Array {
    const rows = this.rowsAt(path);
    this.budget.spend(rows.length * (columns.length + 20));
    const met = this.answersMet(rows, 0, rows.length, columns);
    return this.sorted(rows, (_row, rank) => countBits(met[rank] as number));
  }

  /** The secrets that a guess leaves after each answer but a win, the largest part first. */
  partsAfter(guess: number, columns: Columns): Columns[] {
    const { space, secrets } = this.situation;
    this.budget.spend(400 + columns.length * 15);
    const byAnswer: Columns[] = [];
    const parts: Columns[] = [];
    for (const column of columns) {
      const secret = secrets[column] as number;
      if (secret === guess) continue;
      const answer = space.answer(guess, secret);
      const part = byAnswer[answer] ?? [];
      if (part.length === 0) parts.push(part);
      part.push(column);
      byAnswer[answer] = part;
    }
    return parts.sort((one, other) => other.length - one.length);
  }

  /** By falling number of answers. A row with only one teaches nothing, and is left out. */
  private sorted(rows: Int32Array, answersOf: (row: number, rank: number) => number): Int32Array {
    const byAnswers = Array.from({ length: MAY_WIN + 1 }, (): number[] => []);
    rows.forEach((row, rank) => void byAnswers[answersOf(row, rank)]?.push(row));
    return new Int32Array(([] as number[]).concat(...byAnswers.slice(2).reverse()));
  }

  private fillRow(row: number, guess: number, labels: Uint8Array): number {
    const { space, secrets } = this.situation;
    labels.fill(0);
    let answers = 0;
    let hash = 0;
    let mayWin = false;
    for (let column = 0; column < this.width; column++) {
      const secret = secrets[column] as number;
      const answer = space.answer(guess, secret);
      if (secret === guess) {
        this.rowOfSecret[column] = row;
        mayWin = true;
      } else if (labels[answer] === 0) {
        labels[answer] = ++answers;
      }
      this.cells[row * this.width + column] = labels[answer] as number;
      hash = (Math.imul(hash, 31) + (labels[answer] as number)) & 0x3fffffff;
    }
    this.mostAnswers = Math.max(this.mostAnswers, answers);
    this.reach[row] = mayWin ? MAY_WIN : answers;
    return hash;
  }

  private areSame(row: number, other: number): boolean {
    for (let column = 0; column < this.width; column++) {
      if (this.cells[row * this.width + column] !== this.cells[other * this.width + column]) return false;
    }
    return true;
  }
}

import type { Budget } from "../budget.ts";
import { CLUES, countBits, keep, SCORING_STEPS } from "./code-space.ts";
import type { Situation } from "./situation.ts";
import type { Symmetry } from "./symmetry.ts";

/** One byte each. A search that needed more would not finish within its budget anyway. */
const MOST_CELLS = 16_000_000;
const STEPS_PER_LINE = 80;

/** Columns that lay a power of two apart, as with 8 colours, would all compete for one place in the cache. */
const PADDING = 64;

/** The reach given to a possible secret. It is above any real one, so that no scan stops before those. */
const MAY_WIN = 31;

/** Some of the table's secrets, by column, in order. */
export type Columns = number[];

/** A place in a search: the symmetry left by the guesses on the way there, and the lines worth trying. */
export interface Path {
  symmetry: Symmetry;
  lines?: Int32Array;
}

/**
 * The clue that every secret gives to every guess, worked out once for a whole search.
 * Of the guesses that split the secrets in just the same way, only the first has a line.
 */
export class ClueTable {
  readonly width: number;
  /** How far apart the columns are in `cells`. */
  readonly height: number;
  readonly root: Path;
  /**
   * A win is 0, and other clues are numbered from 1 as they first appear in the line. It is stored column by
   * column: a scan reads a few columns from top to bottom, and so finds most cells in the processor's cache.
   */
  readonly cells: Uint8Array;
  readonly guesses: number[] = [];
  /** The line in which each secret is the guess. */
  readonly lineOfSecret: Int32Array;
  /** The most clues, a win aside, that any guess gets. */
  mostClues = 1;
  /** How many clues each line's guess gets from all the secrets, or `MAY_WIN` for a possible secret. */
  readonly reach: Uint8Array;
  /** The furthest reach first, so that a scan can stop once the rest are sure to be too weak. */
  private readonly allLines: Int32Array;
  private readonly met: Int32Array;

  /** `undefined` when the position is too large to search, or the budget runs out. */
  static of(situation: Situation, budget: Budget): ClueTable | undefined {
    const lines = situation.countUsefulGuesses();
    const cells = lines * situation.secrets.length;
    const steps = cells * (SCORING_STEPS + 1) + lines * STEPS_PER_LINE;
    if (cells > MOST_CELLS || steps > budget.left) return undefined;
    budget.spend(steps);
    return budget.isSpent ? undefined : new ClueTable(situation, situation.usefulGuesses(), budget);
  }

  private constructor(
    readonly situation: Situation,
    guesses: Int32Array,
    private readonly budget: Budget,
  ) {
    this.root = { symmetry: situation.symmetry };
    this.width = situation.secrets.length;
    this.height = guesses.length + PADDING;
    this.cells = new Uint8Array(this.height * this.width);
    this.reach = new Uint8Array(guesses.length);
    this.lineOfSecret = new Int32Array(this.width);
    this.fill(guesses);
    this.met = new Int32Array(this.guesses.length + 3);
    this.allLines = this.sorted(new Int32Array(this.guesses.keys()), (line) => this.reach[line] as number);
  }

  get allColumns(): Columns {
    return [...Array(this.width).keys()];
  }

  linesAt(path: Path): Int32Array {
    const { symmetry } = path;
    if (symmetry.steps === 0) return this.allLines;
    if (!path.lines) {
      this.budget.spend(this.allLines.length * symmetry.steps * 2);
      path.lines = keep(this.allLines, (line) => symmetry.isFirstOfItsKind(this.guesses[line] as number));
    }
    return path.lines;
  }

  /**
   * For each line from `start` to `end`, one bit for each clue that its guess gets from these secrets. Valid
   * until the next call.
   */
  cluesMet(lines: Int32Array, start: number, end: number, columns: Columns): Int32Array {
    const { cells, height, met } = this;
    const last = end - 1;
    // Four lines at a time share the loop's own cost, which is as much as a look-up.
    for (let rank = start; rank <= last; rank += 4) {
      const first = lines[rank] as number;
      const second = lines[Math.min(rank + 1, last)] as number;
      const third = lines[Math.min(rank + 2, last)] as number;
      const fourth = lines[Math.min(rank + 3, last)] as number;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = 0; index < columns.length; index++) {
        const top = (columns[index] as number) * height;
        a |= 1 << (cells[top + first] as number);
        b |= 1 << (cells[top + second] as number);
        c |= 1 << (cells[top + third] as number);
        d |= 1 << (cells[top + fourth] as number);
      }
      met[rank] = a;
      met[rank + 1] = b;
      met[rank + 2] = c;
      met[rank + 3] = d;
    }
    return met;
  }

  /** The lines worth trying, those with the most different clues first. */
  byMostClues(columns: Columns, path: Path): Int32Array {
    const lines = this.linesAt(path);
    this.budget.spend(lines.length * (columns.length + 20));
    const met = this.cluesMet(lines, 0, lines.length, columns);
    return this.sorted(lines, (_line, rank) => countBits(met[rank] as number));
  }

  /** The secrets that a guess leaves after each clue but a win, the largest part first. */
  partsAfter(guess: number, columns: Columns): Columns[] {
    const { space, secrets } = this.situation;
    this.budget.spend(400 + columns.length * 15);
    const byClue: Columns[] = [];
    const parts: Columns[] = [];
    for (const column of columns) {
      const secret = secrets[column] as number;
      if (secret === guess) continue;
      const clue = space.clue(guess, secret);
      const part = byClue[clue] ?? [];
      if (part.length === 0) parts.push(part);
      part.push(column);
      byClue[clue] = part;
    }
    return parts.sort((one, other) => other.length - one.length);
  }

  /** By falling number of clues. A line with only one teaches nothing, and is left out. */
  private sorted(lines: Int32Array, cluesOf: (line: number, rank: number) => number): Int32Array {
    const byClues = Array.from({ length: MAY_WIN + 1 }, (): number[] => []);
    lines.forEach((line, rank) => void byClues[cluesOf(line, rank)]?.push(line));
    return new Int32Array(([] as number[]).concat(...byClues.slice(2).reverse()));
  }

  private fill(guesses: Int32Array): void {
    const { cells, width, height } = this;
    const { space, secrets } = this.situation;
    const packed = space.pack(secrets);
    const draft = new Uint8Array(width);
    const labels = new Uint8Array(CLUES);
    const lineByHash = new Map<number, number>();
    for (let rank = 0; rank < guesses.length; rank++) {
      const guess = guesses[rank] as number;
      const line = this.guesses.length;
      space.listClues(guess, packed, draft);
      labels.fill(0);
      let clues = 0;
      let hash = 0;
      let ownColumn = -1;
      for (let column = 0; column < width; column++) {
        const clue = draft[column] as number;
        if (secrets[column] === guess) ownColumn = column;
        else if (labels[clue] === 0) labels[clue] = ++clues;
        cells[column * height + line] = labels[clue] as number;
        hash = (Math.imul(hash, 31) + (labels[clue] as number)) & 0x3fffffff;
      }
      const twin = lineByHash.get(hash);
      if (twin !== undefined && this.areSame(twin, line)) continue;
      lineByHash.set(hash, line);
      this.guesses.push(guess);
      this.mostClues = Math.max(this.mostClues, clues);
      this.reach[line] = ownColumn < 0 ? clues : MAY_WIN;
      if (ownColumn >= 0) this.lineOfSecret[ownColumn] = line;
    }
  }

  private areSame(line: number, other: number): boolean {
    const { cells, height } = this;
    for (let top = 0; top < cells.length; top += height) {
      if (cells[top + line] !== cells[top + other]) return false;
    }
    return true;
  }
}

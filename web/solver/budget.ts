/** One step is about one look-up in a table. A hint may take this many: about a second, as docs/performance.md measures. */
export const HINT_STEPS = 320_000_000;
const PROGRESS_REPORTS = 40;

export type OnProgress = (fraction: number) => void;

/** Bounds work by a count rather than a clock, so that every machine gives the same result. */
export class Budget {
  private spent = 0;
  private nextReport = 0;
  /** Where the present allowance ends. */
  private end: number;
  /** Where work stops: at that end, or sooner if an allowance around it ends first. */
  private stop: number;

  constructor(
    private readonly onProgress?: OnProgress,
    private readonly steps: number = HINT_STEPS,
  ) {
    this.end = steps;
    this.stop = steps;
  }

  /**
   * What is left of the present allowance alone. A search plans by this figure, so inside a review it takes
   * the very steps that it takes for a hint, and either finds the same guess or is cut short.
   */
  get left(): number {
    return this.end - this.spent;
  }

  get isSpent(): boolean {
    return this.spent > this.stop;
  }

  /** Does some work on an allowance of its own. What it spends also counts against the whole. */
  within<Result>(steps: number, work: () => Result): Result {
    const { end, stop } = this;
    this.end = this.spent + Math.floor(steps);
    this.stop = Math.min(stop, this.end);
    const result = work();
    this.end = end;
    this.stop = stop;
    return result;
  }

  /** Large jobs are paid for first and then skipped if that was too much, so a debt is never carried over. */
  spend(steps: number): void {
    this.spent = Math.min(this.spent + steps, this.stop + 1);
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + this.steps / PROGRESS_REPORTS;
    this.onProgress?.(Math.min(1, this.spent / this.steps));
  }
}

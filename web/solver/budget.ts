/** One step is about one look-up in a table. This many take about a second: see docs/coach.md. */
const STEPS_PER_CALL = 320_000_000;
const PROGRESS_REPORTS = 40;

export type OnProgress = (fraction: number) => void;

/** Bounds work by a count rather than a clock, so that every machine gives the same result. */
export class Budget {
  private spent = 0;
  private nextReport = 0;

  constructor(
    private readonly onProgress?: OnProgress,
    private readonly steps: number = STEPS_PER_CALL,
  ) {}

  get left(): number {
    return this.steps - this.spent;
  }

  get isSpent(): boolean {
    return this.spent > this.steps;
  }

  /** Grants as much again, for a second question on the same position. */
  renew(): void {
    this.spent = 0;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + this.steps / PROGRESS_REPORTS;
    this.onProgress?.(Math.min(1, this.spent / this.steps));
  }
}

import { type Budget, HINT_STEPS } from "../budget.ts";
import { ClueTable } from "./clue-table.ts";
import { ExactSearch } from "./exact-search.ts";
import type { Situation } from "./situation.ts";
import { WinningSearch } from "./winning-search.ts";

/** With more tries than this, the limit hardly ever binds in a position small enough to search. */
export const FEW_TRIES = 5;

/** A search for wins that has not ended by then seldom ends at all. */
export const WINNING_STEPS = HINT_STEPS / 3;

/**
 * The two searches of one situation. They share a budget, and a clue table that is built when first needed.
 * Either is `undefined` when that table would be too large.
 */
export class Searches {
  private table: ClueTable | undefined;
  private exact: ExactSearch | undefined;

  constructor(
    readonly situation: Situation,
    readonly budget: Budget,
  ) {}

  /** Always the same one: what it has learnt makes the next question cheap. */
  forAverage(): ExactSearch | undefined {
    this.table ??= ClueTable.of(this.situation, this.budget);
    this.exact ??= this.table && new ExactSearch(this.table, this.budget);
    return this.exact;
  }

  forWins(): WinningSearch | undefined {
    this.table ??= ClueTable.of(this.situation, this.budget);
    return this.table && new WinningSearch(this.table, this.budget);
  }
}

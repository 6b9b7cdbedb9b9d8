import type { CodeRow, CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import { type Budget, HINT_STEPS } from "../budget.ts";
import {
  type Hint,
  type Part,
  type Possibilities,
  type Rating,
  teachesNothing,
  winsInTwoAtMost,
} from "../possibilities.ts";
import { type Choice, chooseGuess, perfectPlan } from "./choose-guess.ts";
import { smallestConflict } from "./conflict.ts";
import { sureGuess } from "./demon-search.ts";
import { estimatedCost, isPlainlyWorse, roughGuess } from "./glance.ts";
import { type Opening, openingOf } from "./openings.ts";
import { FEW_TRIES, Searches, WINNING_STEPS } from "./searches.ts";
import { Situation } from "./situation.ts";

/** What a review may spend on the total of one of the player's guesses. */
const RATING_STEPS = HINT_STEPS / 2;

export class CodePossibilities implements Possibilities<"mastermind"> {
  readonly count: number;
  /**
   * The hints that a review has found here, by the tries left. All numbers of tries above a few are alike.
   */
  private readonly choices = new Map<number, Choice>();

  constructor(
    private readonly rules: CodeRules,
    private readonly situation: Situation = Situation.atStart(rules),
    /** The rows that led here, but for those that changed nothing. */
    private readonly rows: CodeRow[] = [],
  ) {
    this.count = situation.secrets.length;
  }

  secretAt(rank: number): string {
    return this.situation.space.lettersOf(this.situation.secrets[rank] as number);
  }

  after(row: CodeRow): CodePossibilities {
    const next = this.situation.after(row);
    return next === this.situation ? this : new CodePossibilities(this.rules, next, [...this.rows, row]);
  }

  split(guess: string): Part<"mastermind">[] {
    return this.situation.split(this.situation.space.codeOf(guess));
  }

  hint(triesLeft: number, budget: Budget): Hint<"mastermind"> {
    const { guess, optimal, wins } = chooseGuess(
      new Searches(this.situation, budget),
      triesLeft,
      this.opening,
    );
    return { guess: this.situation.space.lettersOf(guess), optimal, wins };
  }

  rate(letters: string, triesLeft: number, budget: Budget): Rating<"mastermind"> {
    const { situation, count } = this;
    const guess = situation.space.codeOf(letters);
    const searches = new Searches(situation, budget);
    const choice = this.choiceWithin(searches, triesLeft);
    if (!choice) return this.rateAtAGlance(guess, triesLeft);

    const total = this.totalWith(guess, choice, searches);
    const wins = this.winsWith(guess, choice, searches, triesLeft);
    const isProved = total !== undefined && choice.total !== undefined;
    return {
      coach: { guess: situation.space.lettersOf(choice.guess), optimal: choice.optimal },
      cost: isProved
        ? Math.max(0, total - (choice.total as number)) / count
        : estimatedCost(situation, guess, choice.guess),
      isEstimate: !isProved,
      isRough: false,
      ...(wins && { wins }),
    };
  }

  sureGuess(triesLeft: number): string | undefined {
    const guess = sureGuess(this.situation, triesLeft);
    return guess === undefined ? undefined : this.situation.space.lettersOf(guess);
  }

  smallestConflict(rows: CodeRow[]): number[] {
    return smallestConflict(this.situation.space, this.situation.secrets, rows);
  }

  private get opening(): Opening | undefined {
    return this.rows.length <= 1 ? openingOf(this.situation, this.rows[0]) : undefined;
  }

  /**
   * The very guess that a hint gives here, or `undefined` if the review's budget ends before the hint's own.
   */
  private choiceWithin(searches: Searches, triesLeft: number): Choice | undefined {
    const tries = Math.min(triesLeft, FEW_TRIES + 1);
    if (!this.choices.has(tries)) {
      const choice = searches.budget.within(HINT_STEPS, () => chooseGuess(searches, tries, this.opening));
      if (!searches.budget.isSpent) this.choices.set(tries, choice);
    }
    return this.choices.get(tries);
  }

  /** The hint is unknown, so only a guess that cannot be the hint is faulted. */
  private rateAtAGlance(guess: number, triesLeft: number): Rating<"mastermind"> {
    const { situation } = this;
    const rough = roughGuess(situation, triesLeft);
    const coach = { guess: situation.space.lettersOf(rough), optimal: false };
    const cost = isPlainlyWorse(situation, guess, triesLeft) ? estimatedCost(situation, guess, rough) : 0;
    const winsOf = (played: number): number => winsInTwoAtMost(situation.split(played), triesLeft);
    const wins = triesLeft <= 2 && { player: winsOf(guess), coach: winsOf(rough) };
    return { coach, cost, isEstimate: true, isRough: true, ...(wins && { wins }) };
  }

  /** The total with this guess and the best play after it. It is sought only if the coach's own is known. */
  private totalWith(guess: number, choice: Choice, searches: Searches): number | undefined {
    if (choice.total === undefined) return undefined;
    const parts = this.situation.split(guess);
    if (teachesNothing(parts) && choice.optimal) return this.count + choice.total;
    if (this.situation.symmetry.areAlike(guess, choice.guess)) return choice.total;

    const known = parts.reduce(
      (total, { row, wins }) => total + (wins ? 0 : this.after(row).totalWithNoSearch),
      this.count,
    );
    if (Number.isFinite(known)) return known;
    return searches.budget.within(RATING_STEPS, () => searches.forAverage()?.totalWith(guess));
  }

  /** Infinite when it would take a search. */
  private get totalWithNoSearch(): number {
    return (perfectPlan(this.situation) ?? this.opening)?.total ?? Infinity;
  }

  private winsWith(guess: number, choice: Choice, searches: Searches, triesLeft: number): Rating["wins"] {
    const { wins: coach } = choice;
    if (coach === undefined) return undefined;
    const parts = this.situation.split(guess);
    if (triesLeft <= 2) return { player: winsInTwoAtMost(parts, triesLeft), coach };
    // A part smaller than the tries left is won by trying each of its secrets in turn.
    if (parts.every(({ count }) => count < triesLeft)) return { player: this.count, coach };
    if (this.situation.symmetry.areAlike(guess, choice.guess)) return { player: coach, coach };
    const player = searches.budget.within(WINNING_STEPS, () =>
      searches.forWins()?.winsWith(guess, triesLeft),
    );
    return player === undefined ? undefined : { player, coach };
  }
}

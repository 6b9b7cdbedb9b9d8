import {
  type Bounds,
  clueFor,
  firstBounds,
  type NumberRow,
  type NumberRules,
  narrow,
  trendFor,
} from "../../../worker/core/games/number/rules.ts";
import { type Hint, type Part, type Possibilities, type Rating, winsInTwoAtMost } from "../possibilities.ts";
import { bestGuess, estimatedTotal, MOST_SEARCHED, mostWins, roughGuess, type Span } from "./trend-search.ts";

/** Both ends included. It is empty when `least` is above `most`. */
type Range = { least: number; most: number };

const sizeOf = ({ least, most }: Range): number => Math.max(0, most - least + 1);

function overlap(one: Range, other: Range): Range {
  return { least: Math.max(one.least, other.least), most: Math.min(one.most, other.most) };
}

/** The whole numbers below a point, at it, or above it. */
function side(point: number, sign: number): Range {
  if (sign === 0) return { least: Math.ceil(point), most: Math.floor(point) };
  return sign < 0
    ? { least: -Infinity, most: Math.ceil(point) - 1 }
    : { least: Math.floor(point) + 1, most: Infinity };
}

const CLUE_SIDES = { "trop grand": -1, bravo: 0, "trop petit": 1 };
const TREND_SIDES = { "plus froid": -1, pareil: 0, "plus chaud": 1 };

/**
 * A trend says on which side of the point between two guesses the secret lies, so a range is all it takes.
 */
function rangeFitting({ guess, clue, trend }: NumberRow, previous: number | undefined): Range {
  const byClue = side(guess, CLUE_SIDES[clue]);
  if (trend === undefined || previous === undefined) return byClue;
  if (guess === previous) return trend === "pareil" ? byClue : { least: 1, most: 0 };
  return overlap(byClue, side((guess + previous) / 2, TREND_SIDES[trend] * Math.sign(guess - previous)));
}

/** The guesses that halving needs over all of `count` secrets: the depths of a balanced tree, summed. */
function halvingTotal(count: number): number {
  const depth = 32 - Math.clz32(count);
  return (count + 1) * depth - 2 ** depth + 1;
}

export class NumberPossibilities implements Possibilities<"number"> {
  readonly count: number;

  constructor(
    private readonly rules: NumberRules,
    private readonly range: Range = { least: rules.min, most: rules.max },
    /** What the prompt shows. It takes no account of trends. */
    private readonly bounds: Bounds = firstBounds(rules),
    private readonly previous?: number,
  ) {
    this.count = sizeOf(range);
  }

  secretAt(rank: number): number {
    return this.range.least + rank;
  }

  after(row: NumberRow): NumberPossibilities {
    return new NumberPossibilities(
      this.rules,
      overlap(this.range, rangeFitting(row, this.previous)),
      narrow(this.bounds, row),
      row.guess,
    );
  }

  /** Walks the range from one clue's part to the next. */
  split(guess: number): Part<"number">[] {
    const { bounds, previous, range, rules } = this;
    const outOfBounds = guess <= bounds.low || guess >= bounds.high;
    const parts: Part<"number">[] = [];
    for (let secret = range.least; secret <= range.most; ) {
      const wins = secret === guess;
      const row: NumberRow = { guess, clue: clueFor(guess, secret), outOfBounds };
      if (rules.hotCold && previous !== undefined && !wins) row.trend = trendFor(previous, guess, secret);
      const { count } = this.after(row);
      parts.push({ row, count, wins });
      secret += count;
    }
    return parts;
  }

  hint(triesLeft: number): Hint<"number"> {
    const guess = this.isSearched
      ? this.numberAt(bestGuess(this.span, triesLeft))
      : this.guessByRule(triesLeft);
    const optimal = this.isExact && this.totalWith(guess) === this.total;
    const wins = this.winsWith(guess, triesLeft);
    return { guess, optimal, wins: triesLeft > 2 && wins === this.count && optimal ? undefined : wins };
  }

  rate(guess: number, triesLeft: number): Rating<"number"> {
    const { wins: _, ...coach } = this.hint(triesLeft);
    const cost = Math.max(0, this.totalWith(guess) - this.totalWith(coach.guess)) / this.count;
    const [player, best] = [this.winsWith(guess, triesLeft), this.winsWith(coach.guess, triesLeft)];
    // Only where the limit on tries matters.
    const isTold = player !== undefined && best !== undefined && (triesLeft <= 2 || player < this.count);
    return {
      coach,
      cost,
      isEstimate: !this.isExact,
      isRough: false,
      ...(isTold && { wins: { player, coach: best } }),
    };
  }

  /** The Démon plays without trends, and there halving finds any of 2ⁿ − 1 numbers in n tries. */
  sureGuess(triesLeft: number): number | undefined {
    return this.count < 2 ** triesLeft ? this.guessByRule(triesLeft) : undefined;
  }

  private get isSearched(): boolean {
    return this.rules.hotCold && this.count <= MOST_SEARCHED;
  }

  /** Without trends, halving is perfect play at any size. */
  private get isExact(): boolean {
    return this.isSearched || !this.rules.hotCold;
  }

  private get isLastGuessAbove(): boolean {
    return this.previous !== undefined && this.previous > this.range.most;
  }

  private get span(): Span {
    const { previous = -Infinity, range } = this;
    const distance = this.isLastGuessAbove ? previous - range.most : range.least - previous;
    return { size: this.count, distance: Math.min(distance, this.count) };
  }

  /** From a rank in the span. */
  private numberAt(rank: number): number {
    return this.isLastGuessAbove ? this.range.most - rank : this.range.least + rank;
  }

  private guessByRule(triesLeft: number): number {
    const { least, most } = this.range;
    if (!this.rules.hotCold) return Math.floor((least + most) / 2);
    // One of two neighbours can also get « pareil ». With two tries left, each different clue is one more secret won.
    const aim = roughGuess(this.span);
    const farEnd = triesLeft === 2 ? [2, 3, 1].map((back) => this.count - back) : [];
    return [aim, aim + 1, ...farEnd]
      .map((rank) => this.numberAt(rank))
      .reduce((best, rival) => (this.split(rival).length > this.split(best).length ? rival : best));
  }

  /** The guesses that the best play needs over all these secrets. */
  private get total(): number {
    return this.rules.hotCold ? estimatedTotal(this.span) : halvingTotal(this.count);
  }

  private totalWith(guess: number): number {
    return this.split(guess).reduce(
      (total, { row, wins }) => total + (wins ? 0 : this.after(row).total),
      this.count,
    );
  }

  /** Unknown with trends, many numbers and more than two tries. */
  private winsWith(guess: number, triesLeft: number): number | undefined {
    const parts = this.split(guess);
    if (triesLeft <= 2) return winsInTwoAtMost(parts, triesLeft);
    if (!this.isExact) return undefined;
    // Halving finds any of 2ⁿ − 1 numbers in n tries, and without trends no play finds more.
    const winsIn = ({ row, count }: Part<"number">): number =>
      this.rules.hotCold
        ? mostWins(this.after(row).span, triesLeft - 1)
        : Math.min(count, 2 ** (triesLeft - 1) - 1);
    return parts.reduce((sum, part) => sum + (part.wins ? 1 : winsIn(part)), 0);
  }

  /** Ranges that overlap two by two all overlap, so a conflict never needs more than two rows. */
  smallestConflict(rows: NumberRow[]): number[] {
    const ranges = rows.map((row, rank) =>
      overlap(this.range, rangeFitting(row, rows[rank - 1]?.guess ?? this.previous)),
    );
    const alone = ranges.findIndex((range) => sizeOf(range) === 0);
    if (alone >= 0) return [alone];
    for (const [later, range] of ranges.entries()) {
      const earlier = ranges.findIndex((other, rank) => rank < later && sizeOf(overlap(range, other)) === 0);
      if (earlier >= 0) return [earlier, later];
    }
    return [];
  }
}

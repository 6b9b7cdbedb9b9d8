import {
  type Bounds,
  clueFor,
  firstBounds,
  type NumberRow,
  type NumberRules,
  narrow,
  trendFor,
} from "../../../worker/core/games/number/rules.ts";
import type { Hint, Part, Possibilities, Rating } from "../possibilities.ts";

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
    const { least, most } = this.range;
    const middle = Math.floor((least + most) / 2);
    // With two tries left, each different clue is one more secret won, and trends can give more clues.
    const rivals =
      triesLeft === 2 ? [middle + 1, middle - 1, most - 1, least + 1, most - 2, least + 2, most, least] : [];
    const guess = rivals.reduce(
      (best, rival) => (this.split(rival).length > this.split(best).length ? rival : best),
      middle,
    );
    const wins = triesLeft <= 2 ? this.winsWith(guess, triesLeft) : undefined;
    return { guess, optimal: !this.rules.hotCold || this.count <= 3, wins };
  }

  rate(guess: number, triesLeft: number): Rating<"number"> {
    const { wins: _, ...coach } = this.hint(triesLeft);
    const totalAfter = (played: number): number =>
      this.split(played).reduce((total, { count, wins }) => total + (wins ? 0 : halvingTotal(count)), 0);
    const cost = Math.max(0, totalAfter(guess) - totalAfter(coach.guess)) / this.count;
    const wins = this.compareWins(guess, coach.guess, triesLeft);
    return { coach, cost, isEstimate: !coach.optimal, isRough: false, ...(wins && { wins }) };
  }

  /** Only where the limit on tries matters. With trends, they are known only for the last two tries. */
  private compareWins(guess: number, coach: number, triesLeft: number): Rating["wins"] {
    if (this.rules.hotCold && triesLeft > 2) return undefined;
    const player = this.winsWith(guess, triesLeft);
    if (triesLeft > 2 && player === this.count) return undefined;
    return { player, coach: this.winsWith(coach, triesLeft) };
  }

  private winsWith(guess: number, triesLeft: number): number {
    // Halving finds any of 2ⁿ − 1 numbers in n tries, and no play finds more.
    const findable = 2 ** (triesLeft - 1) - 1;
    return this.split(guess).reduce(
      (sum, { count, wins }) => sum + (wins ? 1 : Math.min(count, findable)),
      0,
    );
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

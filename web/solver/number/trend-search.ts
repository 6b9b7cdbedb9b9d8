// Perfect play with « chaud / froid ». A position is only how many numbers are left, and how far beyond them the
// last guess lies. So the numbers are counted from 0, starting at the end that is nearer to that guess.
//
// A guess cuts the range once, at itself. The trend cuts it again, half way between the two guesses.

/** Above this many numbers, the search gives way to a rule of thumb. */
export const MOST_SEARCHED = 500;

export interface Span {
  size: number;
  /** From the last guess to number 0. At `size` or more, as before a first guess, no trend can cut the range. */
  distance: number;
}

/** The spans that a guess can leave. Each is seen from its end that is nearer to that guess. */
function spansAfter({ size, distance }: Span, guess: number): Span[] {
  const halfWay = (guess - distance) / 2;
  const colder = Math.max(0, Math.ceil(halfWay));
  const asFar = halfWay >= 0 && Number.isInteger(halfWay) ? 1 : 0;
  return [
    { size: colder, distance: colder },
    { size: asFar, distance: 1 },
    { size: guess - colder - asFar, distance: 1 },
    { size: size - 1 - guess, distance: 1 },
  ];
}

/** The middle comes first, so that it is played whenever nothing is better. */
function guessesIn({ size }: Span): number[] {
  const middle = (size - 1) / 2;
  return Array.from({ length: size }, (_, guess) => guess).sort(
    (a, b) => Math.abs(a - middle) - Math.abs(b - middle),
  );
}

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

/** A guess leaves only spans that are next to it or out of its reach, so there are two positions for each size. */
const known = new Map<string, number>();

function remembered(what: string | number, { size, distance }: Span, work: () => number): number {
  const key = `${what} ${size} ${Math.min(distance, size)}`;
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

const totalWith = (span: Span, guess: number): number =>
  span.size + sum(spansAfter(span, guess).map(leastTotal));

/** The fewest guesses that find every number of the span, all added up. */
export function leastTotal(span: Span): number {
  if (span.size <= 1) return span.size;
  return remembered("total", span, () => Math.min(...guessesIn(span).map((guess) => totalWith(span, guess))));
}

const winsWith = (span: Span, guess: number, tries: number): number =>
  1 + sum(spansAfter(span, guess).map((part) => mostWins(part, tries - 1)));

/** How many numbers of the span can be found within these tries. */
export function mostWins(span: Span, tries: number): number {
  // Halving alone finds them all.
  if (span.size < 2 ** tries) return span.size;
  if (tries <= 1) return tries;
  return remembered(tries, span, () =>
    Math.max(...guessesIn(span).map((guess) => winsWith(span, guess, tries))),
  );
}

/** Winning comes first, then the average. */
export function bestGuess(span: Span, tries: number): number {
  const wins = mostWins(span, tries);
  return guessesIn(span)
    .filter((guess) => winsWith(span, guess, tries) === wins)
    .reduce((best, guess) => (totalWith(span, guess) < totalWith(span, best) ? guess : best));
}

const isNear = ({ size, distance }: Span): boolean => distance < size / 3;

/** From a last guess that is near, two thirds of the way across makes three parts of about one size. */
export const roughGuess = (span: Span): number =>
  Math.floor(isNear(span) ? (2 * span.size) / 3 : (span.size - 1) / 2);

/** Each further guess of perfect play can tell apart 1 + √3 times as many numbers. */
const GROWTH = 1 + Math.sqrt(3);

/** Exact as far as the search goes, and carried on from there. */
export function estimatedTotal(span: Span): number {
  if (span.size <= MOST_SEARCHED) return leastTotal(span);
  const average =
    leastTotal({ size: MOST_SEARCHED, distance: isNear(span) ? 1 : MOST_SEARCHED }) / MOST_SEARCHED;
  return span.size * (average + Math.log(span.size / MOST_SEARCHED) / Math.log(GROWTH));
}

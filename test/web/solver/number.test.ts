import fc from "fast-check";
import { expect, test } from "vitest";
import { leastTotal, mostWins } from "../../../web/solver/number/trend-search.ts";
import { possibilitiesAt } from "../../../web/solver/solvers.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { cluesTo, playAll } from "../../bench/play-all.ts";
import { setupOf } from "../../support/setups.ts";
import { anyPosition, positionOf, possibleIn, range, withTriesLeft } from "./positions.ts";

const SMALL = [false, true].map((hotCold) => setupOf("number", "classique", { min: -7, max: 20, hotCold }));
const positions = anyPosition(SMALL, { guessesOf: () => range(-12, 25) });

test("1 to 100 takes 580 guesses in all and 7 at most", () => {
  expect(playAll(setupOf("number"))).toMatchObject({ total: 580, worst: 7, unproved: 0 });
});

test("perfect play wins 31 of the 99 difficile games", () => {
  expect(playAll(setupOf("number", "difficile")).won).toBe(31);
});

test("the suggestion is the middle, rounded down, and with trends an estimate only among many numbers", () => {
  const from = (rules) => suggest({ ...setupOf("number", "classique", rules), history: [] });
  expect(from({})).toEqual({ guess: 50, optimal: true });
  expect(from({ min: -4, max: -1 }).guess).toBe(-3);
  expect(from({ min: -1e9, max: 1e9, hotCold: true })).toEqual({ guess: 0, optimal: false });
  const large = setupOf("number", "classique", { max: 3000, hotCold: true });
  expect(suggest(positionOf(large, 2900, [1500]))).toEqual({ guess: 2502, optimal: false });
  expect(suggest(positionOf(setupOf("number", "classique", { hotCold: true }), 30, [10, 90])).optimal).toBe(
    true,
  );
});

test("with trends, the coach needs 469 guesses over 1 to 100, and wins 85 games of Difficile and all 49 of Normal", () => {
  const withTrends = (preset, rules = {}) => playAll(setupOf("number", preset, { ...rules, hotCold: true }));
  expect(withTrends("classique")).toMatchObject({ total: 469, unproved: 0 });
  expect([withTrends("difficile").won, withTrends("normal").won]).toEqual([85, 49]);
  const { total } = withTrends("classique", { max: 1000 });
  console.log(`With trends, 1 to 1,000 takes ${total} guesses`);
  expect(total).toBeLessThanOrEqual(6990);
});

/** The best over every guess, even one outside the range, for the numbers 0 to size - 1 after a guess at -distance. */
function tableOfBest(most, worthOf, isBetter) {
  const table = [[]];
  for (let size = 1; size <= most; size++) {
    // From twice the size, a further last guess changes nothing.
    table[size] = range(0, 2 * size).map((distance) => {
      let best: number;
      for (let guess = 0; distance > 0 && guess < 2 * size + distance; guess++) {
        const halfWay = (guess - distance) / 2;
        const colder = Math.min(size, Math.max(0, Math.ceil(halfWay)));
        const asFar = Number(Number.isInteger(halfWay) && halfWay >= 0 && halfWay < size);
        const warmer = Math.min(guess, size) - colder - asFar;
        const beyond = Math.max(0, size - 1 - guess);
        if (Math.max(colder, asFar, warmer) === size) continue;
        const parts = [
          [colder, guess - colder + 1],
          [asFar, 1],
          [warmer, Math.max(1, guess - size + 1)],
          [beyond, 1],
        ];
        const value = worthOf(size, guess < size, parts, table);
        if (best === undefined || isBetter(value, best)) best = value;
      }
      return best;
    });
  }
  return table;
}
const sumOver = (parts, table) =>
  parts.reduce((sum, [size, distance]) => sum + (size && table[size][Math.min(distance, 2 * size)]), 0);
const spansUpTo = (most) =>
  range(1, most).flatMap((size) => range(1, size).map((distance) => ({ size, distance })));

test("the search leaves out guesses beyond the range, and none would do better", () => {
  const totals = tableOfBest(
    120,
    (size, _canWin, parts, table) => size + sumOver(parts, table),
    (a, b) => a < b,
  );
  expect(spansUpTo(120).filter((span) => leastTotal(span) !== totals[span.size][span.distance])).toEqual([]);
  let wins = range(0, 60).map((size) => Array(2 * size + 1).fill(1));
  for (const tries of [2, 3, 4, 5]) {
    const withOneLess = wins;
    wins = tableOfBest(
      60,
      (_size, canWin, parts) => Number(canWin) + sumOver(parts, withOneLess),
      (a, b) => a > b,
    );
    expect(spansUpTo(60).filter((span) => mostWins(span, tries) !== wins[span.size][span.distance])).toEqual(
      [],
    );
  }
});

test("the possible secrets follow every clue and trend", () => {
  fc.assert(
    fc.property(positions, ({ position }) => {
      const possibilities = possibilitiesAt(position);
      expect(range(0, possibilities.count - 1).map((rank) => possibilities.secretAt(rank))).toEqual(
        possibleIn(position),
      );
    }),
  );
});

test("with two tries left, no number has a better chance to win", () => {
  fc.assert(
    fc.property(positions, ({ position }) => {
      const secrets = possibleIn(position);
      const wins = (guess) => cluesTo(guess, secrets, position).length + Number(secrets.includes(guess));
      expect(wins(suggest(withTriesLeft(position, 2)).guess)).toBe(Math.max(...range(-40, 50).map(wins)));
    }),
  );
});

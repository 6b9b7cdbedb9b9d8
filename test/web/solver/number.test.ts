import fc from "fast-check";
import { expect, test } from "vitest";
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

test("the suggestion is the middle, rounded down, and is not optimal with trends", () => {
  const from = (rules) => suggest({ ...setupOf("number", "classique", rules), history: [] });
  expect(from({})).toEqual({ guess: 50, optimal: true });
  expect(from({ min: -4, max: -1 }).guess).toBe(-3);
  expect(from({ min: -1e9, max: 1e9, hotCold: true })).toEqual({ guess: 0, optimal: false });
  expect(suggest(positionOf(setupOf("number", "classique", { hotCold: true }), 30, [10, 90])).guess).toBe(30);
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

import { expect, test } from "vitest";
import { review } from "../../web/solver/review.ts";
import { setupOf } from "../setups.ts";
import { positionOf } from "./positions.ts";

const firstOf = (setup, secret, guess) => review(positionOf(setup, secret, [guess]))[0];

test("equally good guesses are rated equal", () => {
  // From 1 to 100, any first guess from 37 to 64 leaves two trees of the same total depth.
  const costs = [36, 37, 50, 64, 65].map((guess) => firstOf(setupOf("number"), 1, guess).cost);
  expect(costs).toEqual([0.01, 0, 0, 0, 0.01]);
  for (const guess of ["JJOC", "VRCV"]) {
    expect(firstOf(setupOf("mastermind"), "OOOO", guess)).toMatchObject({ cost: 0, isEstimate: false });
  }
});

test("an estimate is marked as one, and still rates alike guesses equal", () => {
  const [one, other] = ["JJJOO", "GMGMG"].map((guess) =>
    firstOf(setupOf("mastermind", "super"), "CCCCC", guess),
  );
  expect(one.isEstimate).toBe(true);
  expect(one.cost).toBeGreaterThan(0);
  expect(other.cost).toBe(one.cost);
});

test("a guess that teaches nothing costs one whole try", () => {
  expect(review(positionOf(setupOf("mastermind"), "JOCV", ["JJOO", "JJOO"]))[1].cost).toBe(1);
  expect(firstOf(setupOf("number"), 5, 0).cost).toBe(1);
});

test("a clue is lucky when most secrets would have left more", () => {
  const luck = (secret, guess) => firstOf(setupOf("number"), secret, guess).luck;
  expect([luck(3, 10), luck(80, 10), luck(80, 50), luck(50, 50)]).toEqual([
    "lucky",
    "usual",
    "usual",
    "lucky",
  ]);
  expect(firstOf(setupOf("mastermind"), "JORR", "JJOC").luck).toBe("unlucky");
});

test("few possibilities are listed, and a last try that cannot win is told apart", () => {
  const [, , last] = review(positionOf(setupOf("number", "facile", { tries: 3 }), 12, [10, 14, 15]));
  expect(last).toMatchObject({ before: { listed: [11, 12, 13] }, wins: { player: 0, coach: 1 } });
});

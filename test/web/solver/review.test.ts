import { expect, test } from "vitest";
import { review } from "../../../web/solver/review.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { setupOf } from "../../setups.ts";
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

test("a wasted guess costs a try even when the game can still be won", () => {
  expect(review(positionOf(setupOf("number", "normal"), 26, [25, 27, 40, 3]))[3]).toMatchObject({
    cost: 1,
    wins: { player: 1, coach: 1 },
  });
});

test("following the coach costs nothing, even where it gives up some average to win more often", () => {
  const position = positionOf(setupOf("mastermind", "classique", { tries: 5 }), "BJJC", ["OBCR", "BBBO"]);
  const { guess, optimal } = suggest(position);
  const reviewed = review(positionOf(position, "BJJC", ["OBCR", "BBBO", guess]))[2];
  expect([optimal, reviewed.cost, reviewed.wins.player]).toEqual([false, 0, reviewed.wins.coach]);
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

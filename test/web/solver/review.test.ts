import { describe, expect, test, vi } from "vitest";
import { Budget, HINT_STEPS } from "../../../web/solver/budget.ts";
import { review } from "../../../web/solver/review.ts";
import { suggest } from "../../../web/solver/suggest.ts";
import { setupOf } from "../../support/setups.ts";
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

test("no luck is claimed for a loss", () => {
  const lastOf = (setup, secret, guesses) => review(positionOf(setup, secret, guesses)).at(-1);
  expect(lastOf(setupOf("number", "difficile"), 69, [50, 75, 62, 68, 70]).luck).toBe("usual");
  expect(lastOf(setupOf("number", "normal"), 49, [1, 2, 3, 4, 48]).luck).toBe("usual");
  expect(lastOf(setupOf("mastermind", "nsi", { tries: 1 }), "OJRC", ["JOCR"]).luck).toBe("usual");
  // With a try to spare, the same clue is worth having, and so is a win on the last try.
  expect(lastOf(setupOf("number", "difficile", { tries: 6 }), 69, [50, 75, 62, 68, 70]).luck).toBe("lucky");
  expect(lastOf(setupOf("number", "difficile"), 70, [50, 75, 62, 68, 70]).luck).toBe("lucky");
});

test("no luck is claimed for a clue that could not have been another", () => {
  const rows = review(positionOf(setupOf("number"), 26, [25, 25, 27, 26]));
  expect([rows[1].luck, rows[3].luck]).toEqual(["usual", "usual"]);
});

describe("a game too large for the budget", () => {
  const setup = setupOf("mastermind", "nsi", { pegs: 6, colors: 10, tries: null });
  const SECRET = "KFGMBB";

  test("that follows the hints is never faulted, even in the rows that are not reached", () => {
    const guesses = ["JOCRVB"];
    while (guesses.at(-1) !== SECRET) guesses.push(suggest(positionOf(setup, SECRET, guesses)).guess);
    const rows = review(positionOf(setup, SECRET, guesses)).slice(1);
    expect(rows.some(({ isRough }) => isRough)).toBe(true);
    expect(rows.map(({ cost }) => cost)).toEqual(rows.map(() => 0));
    for (const { isRough, isEstimate, coach, row } of rows) {
      expect(isRough ? isEstimate : coach.guess === row.guess).toBe(true);
    }
  });

  test("with a thousand weak rows takes less work than three hints, and each is still faulted", () => {
    const guesses = Array.from({ length: 1000 }, (_, rank) => "JOCRVBMGFK"[rank % 10].repeat(6));
    const game = positionOf(setup, SECRET, guesses);
    const within = vi.spyOn(Budget.prototype, "within");
    const rows = review(game);
    const budgets = new Set(within.mock.contexts);
    within.mockRestore();

    const spent = [...budgets].reduce((sum, budget) => sum + budget.spent, 0);
    expect(spent).toBeLessThan(3 * HINT_STEPS);
    expect(rows.slice(0, -1).every(({ cost }) => cost > 0.3 && cost <= 1)).toBe(true);
    expect(rows[0]).toMatchObject({ isRough: true, isEstimate: true, coach: { optimal: false } });
  });
});

test("the budget goes to a close call before the plain faults, and the same game gets the same review", () => {
  const guesses = ["JJJJJ", "OOOOO", "CCRVB", "RRRRR", "VVVVV", "BBBBB"];
  const game = positionOf(setupOf("mastermind", "super"), "GMBVR", guesses);
  const reached = [];
  const rows = review(game, undefined, (partial) => reached.push(partial.map((row) => "cost" in row)));
  const whenRated = (rank) => [...reached, guesses.map(() => true)].findIndex((rated) => rated[rank]);
  expect(rows[2]).toMatchObject({ isRough: false });
  expect(whenRated(2)).toBeLessThan(whenRated(3));
  expect(review(game)).toEqual(rows);
});

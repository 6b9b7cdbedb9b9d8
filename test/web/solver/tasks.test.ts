// What the page is sent, and in what order.
import { expect, test } from "vitest";
import { Budget, HINT_STEPS } from "../../../web/solver/budget.ts";
import { possibilitiesAt } from "../../../web/solver/solvers.ts";
import { solve } from "../../../web/solver/tasks.ts";
import { setupOf } from "../../support/setups.ts";
import { codes, positionOf, withTriesLeft } from "./positions.ts";

function reportsOf(task, position) {
  const reports = [];
  solve({ task, position }, (report) => reports.push(structuredClone(report)));
  return reports;
}

const valuesOf = (reports, kind) => reports.filter((report) => kind in report).map((report) => report[kind]);

function expectRising(progress) {
  expect(progress.length).toBeGreaterThan(1);
  expect(progress).toEqual([...new Set(progress)].sort((one, other) => one - other));
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
}

test("a review reports its counts before any search, then fills in, and never takes a verdict back", () => {
  const guesses = ["JJJJ", "OOCC", "RRRV", "CRJV", "VCRV"];
  const reports = reportsOf("review", positionOf(codes(4, 7), "VCRV", guesses));
  const { solution } = reports.at(-1);
  const counts = solution.map(({ row, before, after, parts, hasWon, isLastTry, luck }) => ({
    row,
    before,
    after,
    parts,
    hasWon,
    isLastTry,
    luck,
  }));
  expect(reports[0]).toEqual({ partial: counts });

  const stages = [...valuesOf(reports, "partial"), solution];
  const rated = stages.map((rows) => rows.filter((row) => "cost" in row).length);
  expect(rated).toEqual([...new Set(rated)].sort());
  expect([rated.length > 3, rated.at(-1)]).toEqual([true, guesses.length]);
  for (const rows of stages) {
    expect(rows).toEqual(rows.map((row, rank) => ("cost" in row ? solution : counts)[rank]));
  }
  expectRising(valuesOf(reports, "progress"));
});

test("a review of a thousand rows sends few partial results", () => {
  const position = positionOf(setupOf("mastermind", "nsi", { tries: null }), "VCRV", [
    "JJOO",
    ...Array(999).fill("JJJJ"),
  ]);
  const reports = reportsOf("review", position);
  expect(valuesOf(reports, "partial").length).toBeLessThanOrEqual(21);
  expect(reports.at(-1).solution.filter((row) => "cost" in row)).toHaveLength(1000);
});

test("both searches of a hint with few tries left share one budget, and progress only rises", () => {
  const position = withTriesLeft({ ...codes(5, 5), history: [] }, 5);
  const progress = [];
  const budget = new Budget((fraction) => progress.push(fraction));
  possibilitiesAt(position).hint(5, budget);
  // Neither search ends here, and the first alone would leave nearly a third.
  expect(budget.left).toBeLessThan(HINT_STEPS / 10);
  expectRising(progress);
});

test("an allowance counts against the whole budget, and ends with it", () => {
  const budget = new Budget(undefined, 100);
  const spendOf = (allowance, steps) =>
    budget.within(allowance, () => {
      const { left } = budget;
      budget.spend(steps);
      return [left, budget.isSpent];
    });
  expect([spendOf(30, 30), budget.left]).toEqual([[30, false], 70]);
  expect([spendOf(20, 500), budget.isSpent]).toEqual([[20, true], false]);
  expect([spendOf(500, 60), budget.isSpent]).toEqual([[500, true], true]);
});

test("the other tasks end with their solution, and have no partial result", () => {
  const position = positionOf(setupOf("number"), 70, [50, 75]);
  expect(reportsOf("remaining", position)).toEqual([
    { solution: { count: 24, first: 51, last: 74, listed: [] } },
  ]);
  expect(reportsOf("takeTurn", position)).toEqual([{ solution: { kind: "guess", guess: 62, count: 24 } }]);
});

import { expect, test } from "vitest";
import { NO_STATISTICS, puzzlesSolved } from "../../../web/saves/statistics.ts";

test("the puzzles solved are those of every preset and every device, and no other wins", () => {
  const wonOf = (won) => ({ played: 9, wins: [won] });
  const tallies = { "mastermind/nsi/puzzle": wonOf(2), "mastermind/nsi": wonOf(7) };
  const imported = { home: { "mastermind/classique/puzzle": wonOf(3) } };
  expect(puzzlesSolved({ ...NO_STATISTICS, tallies, imported })).toBe(5);
});

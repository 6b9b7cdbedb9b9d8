import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../../web/solver/solvers.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { follow } from "./follow-steps.ts";
import { positionOf } from "./positions.ts";
import { seededPuzzles } from "./seeded-puzzles.ts";

// The benchmark does the same over 1,000, and holds the share of each level.
describe.each(["nsi", "classique"])("over 100 puzzles of %s", async (preset) => {
  const all = allSecrets(setupOf("mastermind", preset));
  const puzzles = (await seededPuzzles(preset, 100)).map((puzzle) => ({
    ...puzzle,
    ...solvePuzzle(puzzle.position),
    drawn: puzzle.secret,
  }));

  test("every step follows from its rows and from earlier steps, and the last leaves the secret", () => {
    for (const { position, steps, drawn } of puzzles) {
      expect(follow(steps, all, position.history), JSON.stringify(position.history)).toEqual({
        codes: [drawn],
      });
      expect(steps.at(-1).after.slots.join("")).toBe(drawn);
    }
  });

  test("the brute force sees a step that cites the wrong row", () => {
    const { position, steps } = puzzles.find(({ steps }) => steps[0].readings?.length === 1);
    const [{ rank }] = steps[0].readings;
    const wrong = { ...steps[0], readings: [{ rank: rank === 0 ? 1 : 0 }] };
    expect(follow([wrong], all, position.history).fault).toMatch("does not follow");
  });

  test("every level comes up, and an easy puzzle reads one row at a time", () => {
    expect(new Set(puzzles.map(({ level }) => level))).toEqual(new Set(["facile", "moyenne", "difficile"]));
    const easySteps = puzzles.filter(({ level }) => level === "facile").flatMap(({ steps }) => steps);
    expect(easySteps.filter(({ readings }) => !(readings?.length <= 1))).toEqual([]);
  });
});

test("rows that leave several codes are no puzzle", () => {
  const position = { ...setupOf("mastermind", "nsi"), history: [{ guess: "JOCR", black: 1, white: 1 }] };
  expect(() => solvePuzzle(position)).toThrow(RangeError);
});

test("a blunt step comes last, and keeps the reasoning that led up to it", () => {
  const setup = setupOf("mastermind", "nsi");
  const position = positionOf(setup, "VVOO", ["CVVR", "RROR", "OJJV"]);
  const { steps, level } = solvePuzzle(position);
  expect([level, steps.findIndex(({ kind }) => kind === "blunt")]).toEqual(["difficile", steps.length - 1]);
  expect(follow(steps.slice(0, -1), allSecrets(setup), position.history).codes).toHaveLength(12);
});

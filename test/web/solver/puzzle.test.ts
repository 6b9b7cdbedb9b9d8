import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../../web/solver/solvers.ts";
import { scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { positionOf } from "./positions.ts";
import { seededPuzzles } from "./seeded-puzzles.ts";

// A brute force that shares nothing with the solver. It keeps the codes that fit the facts stated so far.

const timesIn = (code, colour) => code.split(colour).length - 1;

const IS_TRUE = {
  is: (code, { slot, colour }) => code[slot] === colour,
  isNot: (code, { slot, colour }) => code[slot] !== colour,
  atLeast: (code, { count, colour }) => timesIn(code, colour) >= count,
  atMost: (code, { count, colour }) => timesIn(code, colour) <= count,
};
const fitting = (codes, facts) =>
  codes.filter((code) => facts.every((fact) => IS_TRUE[fact.kind](code, fact)));

function fitsRows(code, rows) {
  return rows.every(({ guess, black, white }) => {
    const due = scoreCode(guess, code);
    return due.black === black && due.white === white;
  });
}

/** The first fault in these steps, if any. The codes that are left come with it. */
function follow(steps, start, history) {
  let codes = start;
  for (const step of steps) {
    const left = fitting(codes, step.facts);
    const kept = new Set(left);
    let dropped = codes.filter((code) => !kept.has(code));
    let ranks = step.ranks ?? step.readings?.map(({ rank }) => rank);
    if (step.kind === "supposition") {
      const supposed = fitting(codes, [step.supposed]);
      if (String(supposed) !== String(dropped)) return { fault: "it concludes more than the opposite" };
      if (step.steps.some((inner) => inner.steps)) return { fault: "it is nested" };
      const inner = follow(step.steps, supposed, history);
      if (inner.fault) return inner;
      [dropped, ranks] = [inner.codes, [step.broken.rank]];
    }
    if (step.kind !== "blunt" && ranks.length > 2) return { fault: `${step.kind} cites too many rows` };
    const rows = ranks.map((rank) => history[rank]);
    if (dropped.some((code) => fitsRows(code, rows))) return { fault: `${step.kind} does not follow` };
    const { slots } = step.after;
    if (!left.every((code) => [...code].every((colour, slot) => slots[slot].includes(colour))))
      return { fault: `the grid after ${step.kind} crosses out too much` };
    codes = left;
  }
  return { codes };
}

describe.each(["nsi", "classique"])("over 1,000 puzzles of %s", async (preset) => {
  const all = allSecrets(setupOf("mastermind", preset));
  const puzzles = (await seededPuzzles(preset, 1000)).map((puzzle) => ({
    ...puzzle,
    ...solvePuzzle(puzzle.position),
    drawn: puzzle.secret,
  }));
  const shareOf = (isSo) => puzzles.filter(isSo).length / puzzles.length;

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

  test("at least 99 % need no blunt step, and the median is at most 10 steps", () => {
    expect(shareOf(({ steps }) => steps.every(({ kind }) => kind !== "blunt"))).toBeGreaterThanOrEqual(0.99);
    expect(shareOf(({ steps }) => steps.length <= 10)).toBeGreaterThan(0.5);
  });

  test("every level is common enough to be drawn, and an easy puzzle reads one row at a time", () => {
    for (const level of ["facile", "moyenne", "difficile"]) {
      expect(shareOf((puzzle) => puzzle.level === level)).toBeGreaterThan(0.19);
    }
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

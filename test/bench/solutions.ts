import assert from "node:assert/strict";
import { advise } from "../../web/solver/hint.ts";
import { lengthOf } from "../../web/solver/mastermind/puzzle/solution.ts";
import { solvePuzzle } from "../../web/solver/solvers.ts";
import { PUZZLE_LEVELS } from "../../worker/core/puzzle.ts";
import { allSecrets, setupOf } from "../support/setups.ts";
import { follow } from "../web/solver/follow-steps.ts";
import { positionOf } from "../web/solver/positions.ts";
import { seededPuzzles } from "../web/solver/seeded-puzzles.ts";
import { millisecondsOf, timed } from "./cpu-time.ts";

const PUZZLES = 1000;

function spread(values) {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)}, 90th percentile ${at(0.9)}, most ${at(1)}`;
}

/** The slowest hint on the way to a few secrets. The slowest of all, in the `coach` part, is no quicker. */
function slowHintInSuper() {
  const setup = setupOf("mastermind", "super");
  const times = ["GMBVR", "JOCRV", "BBMOJ", "VRGGC", "MJVOB"].flatMap((secret) => {
    const guesses = [];
    const waits = [];
    while (guesses.at(-1) !== secret) {
      waits.push(millisecondsOf(() => guesses.push(advise(positionOf(setup, secret, guesses)).guess)));
    }
    return waits;
  });
  return Math.max(...times);
}

/** Each step must follow, by a separate brute force, and the puzzles as a whole must be fit to play. */
function check(preset, puzzles, solutions) {
  const all = allSecrets(setupOf("mastermind", preset));
  for (const [rank, { position, secret }] of puzzles.entries())
    assert.deepEqual(follow(solutions[rank].steps, all, position.history), { codes: [secret] });
  const shareOf = (isSo) => solutions.filter(isSo).length / solutions.length;
  assert(shareOf(({ steps }) => steps.every(({ kind }) => kind !== "blunt")) >= 0.99, "few are blunt");
  assert(shareOf(({ steps }) => steps.length <= 10) > 0.5, "the median is at most 10 steps");
  for (const level of PUZZLE_LEVELS)
    assert(shareOf((one) => one.level === level) > 0.19, `${level} is common`);
}

export async function puzzleSolutions() {
  let slowest = 0;
  for (const preset of ["nsi", "classique"]) {
    const puzzles = await seededPuzzles(preset, PUZZLES);
    const runs = puzzles.map(({ position }) => timed(() => solvePuzzle(position)));
    check(
      preset,
      puzzles,
      runs.map(({ result }) => result),
    );
    const share = (isSo) => `${(100 * runs.filter(({ result }) => isSo(result)).length) / PUZZLES} %`;
    const times = runs.map(({ milliseconds }) => milliseconds);
    slowest = Math.max(slowest, ...times);
    console.log(
      `${preset}: ${PUZZLE_LEVELS.map((level) => `${level} ${share((one) => one.level === level)}`).join(", ")}`,
    );
    console.log(`  with a blunt step: ${share(({ steps }) => steps.some(({ kind }) => kind === "blunt"))}`);
    console.log(`  steps: ${spread(runs.map(({ result }) => result.steps.length))}`);
    console.log(
      `  screens: ${spread(runs.map(({ result }) => result.steps.reduce((sum, step) => sum + lengthOf(step), 0)))}`,
    );
    console.log(`  milliseconds: ${spread(times)}`);
  }
  console.log(
    `slowest solution / slowest hint of five games of super: ${(slowest / slowHintInSuper()).toFixed(2)}`,
  );
}

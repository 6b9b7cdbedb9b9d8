import { advise } from "../../web/solver/hint.ts";
import { lengthOf } from "../../web/solver/mastermind/puzzle/solution.ts";
import { solvePuzzle } from "../../web/solver/solvers.ts";
import { PUZZLE_LEVELS } from "../../worker/core/puzzle.ts";
import { setupOf } from "../support/setups.ts";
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

export async function puzzleSolutions() {
  let slowest = 0;
  for (const preset of ["nsi", "classique"]) {
    const runs = (await seededPuzzles(preset, PUZZLES)).map(({ position }) =>
      timed(() => solvePuzzle(position)),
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

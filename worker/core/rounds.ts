import { LESSON, type PlayTarget, type RoundsTarget } from "./address.ts";
import { CLASS_ROUNDS } from "./class-code.ts";

/** The lesson's rounds go from 1 to each of these. The last is a hundred times the one before, for seven more tries. */
const LESSON_MAXIMA = [7, 20, 100, 1000, 100_000];

export function roundsOf(rounds: RoundsTarget): PlayTarget[] {
  if (rounds.kind === "rounds") {
    return Array.from({ length: CLASS_ROUNDS }, (_, rank) => ({ ...rounds, kind: "round", round: rank + 1 }));
  }
  const { game, rules } = rounds.setup;
  return LESSON_MAXIMA.map((max, rank) => ({
    kind: "demonRound",
    round: rank + 1,
    setup: { game, rules: { ...rules, max } },
  }));
}

/** The rounds that this game is one of. */
export function seriesOf(target: PlayTarget): RoundsTarget | undefined {
  if (target.kind === "demonRound") return LESSON;
  return "classCode" in target
    ? { kind: "rounds", classCode: target.classCode, setup: target.setup }
    : undefined;
}

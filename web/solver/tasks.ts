import type { Position } from "../../worker/core/protocol.ts";
import type { OnProgress } from "./budget.ts";
import { adviseAgainstDemon, findSlip } from "./demon.ts";
import { advise, remaining } from "./hint.ts";
import { takeTurn } from "./reverse.ts";
import { type CountedRow, type RatedRow, review } from "./review.ts";
import { solvePuzzle } from "./solvers.ts";

/** A review is also reported while it is unfinished, and the page draws both with the same code. */
const reviewTask: (...args: Parameters<typeof review>) => (CountedRow | RatedRow)[] = review;

/** What the page may ask of the solver. */
export const TASKS = {
  remaining,
  advise,
  review: reviewTask,
  takeTurn,
  solvePuzzle,
  adviseAgainstDemon,
  findSlip,
};

export type TaskName = keyof typeof TASKS;

/** A task's result. */
export type Solution<Task extends TaskName> = ReturnType<(typeof TASKS)[Task]>;

export interface Question {
  task: TaskName;
  position: Position;
}

/** Progress goes from 0 to 1, and only rises. Only `review` has partial results. The solution comes last. */
export type Report<Task extends TaskName> =
  { progress: number } | { partial: Solution<Task> } | { solution: Solution<Task> };

/** Runs a task to its end, and reports on the way. */
export function solve({ task, position }: Question, report: (report: Report<TaskName>) => void): void {
  const onProgress: OnProgress = (progress) => report({ progress });
  report({ solution: TASKS[task](position, onProgress, (partial) => report({ partial })) });
}

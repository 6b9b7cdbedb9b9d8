import type { Position } from "../../worker/core/protocol.ts";
import { advise, describe, type Remaining } from "./hint.ts";
import { takeTurn } from "./reverse.ts";
import { review } from "./review.ts";
import { possibilitiesAt } from "./solvers.ts";

const remaining = (position: Position): Remaining => describe(possibilitiesAt(position));

/** What the page may ask of the solver. */
export const TASKS = { remaining, advise, review, takeTurn };

export type TaskName = keyof typeof TASKS;
export type Answer<Task extends TaskName> = ReturnType<(typeof TASKS)[Task]>;

export interface Question {
  task: TaskName;
  position: Position;
}

export type Report<Task extends TaskName> = { progress: number } | { answer: Answer<Task> };

import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../../worker/core/protocol.ts";
import workerPath from "../../solver/solver-worker.ts?worker&url";
import type { Answer, Question, Report, TaskName } from "../../solver/tasks.ts";

export interface Solving<Task extends TaskName> {
  answer?: Answer<Task>;
  progress: number;
  hasFailed?: true;
}

/** A sandboxed frame has no origin of its own to start a worker from, but it can start one from a blob. */
const STARTER = URL.createObjectURL(
  new Blob([`importScripts(${JSON.stringify(new URL(workerPath, location.href))})`], {
    type: "text/javascript",
  }),
);

function startWorker(): Worker {
  // The development server offers the script only as a module.
  return import.meta.env.DEV ? new Worker(workerPath, { type: "module" }) : new Worker(STARTER);
}

/** Asks the solver, off the page's thread. A new question ends the old one, whose answer is never seen. */
export function useSolver<Task extends TaskName>(
  task: Task,
  { game, rules, history }: Position,
): Solving<Task> {
  // Only these fields go: a view also holds the token, and at the end the secret.
  const question: Question = { task, position: { game, rules, history } };
  const key = JSON.stringify(question);
  const [state, setState] = useState<Solving<Task> & { key: string }>();

  useEffect(() => {
    const worker = startWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      setState({ key, progress: 0, hasFailed: true });
    };
    worker.onmessage = ({ data }: MessageEvent<Report<Task>>) => {
      setState({ key, progress: 1, ...data });
      if ("answer" in data) worker.terminate();
    };
    worker.postMessage(question);
    return () => worker.terminate();
  }, [key]);

  return state?.key === key ? state : { progress: 0 };
}

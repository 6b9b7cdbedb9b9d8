import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Position, View } from "../../../worker/core/protocol.ts";
import type { PuzzleLevel } from "../../../worker/core/puzzle.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import type { CoachGame } from "../../saves/saved-game.ts";
import workerPath from "../../solver/solver-worker.ts?worker&url";
import type { Question, Report, Solution, TaskName } from "../../solver/tasks.ts";
import { playAsCoach } from "./coach-game.ts";

export interface Solving<Task extends TaskName> {
  partial?: Solution<Task>;
  solution?: Solution<Task>;
  progress?: number;
  /** Given once the solver has failed, most often because its file could not be fetched. */
  retry?: () => void;
}

/** A sandboxed frame has no origin of its own to start a worker from, but it can start one from a blob. */
const STARTER = URL.createObjectURL(
  new Blob([`importScripts(${JSON.stringify(new URL(workerPath, siteOrigin))})`], {
    type: "text/javascript",
  }),
);

function startWorker(): Worker {
  // The development server offers the script only as a module.
  return import.meta.env.DEV ? new Worker(workerPath, { type: "module" }) : new Worker(STARTER);
}

type Ask = <Task extends TaskName>(task: Task, position: Position) => Promise<Solution<Task>>;

/** Lends a worker to a job, and ends it with the job. Gives `undefined` if it fails, or is stopped first. */
function withWorker<Value>(
  signal: AbortSignal,
  job: (ask: Ask) => Promise<Value>,
): Promise<Value | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  const worker = startWorker();
  const ask: Ask = (task, position) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      worker.onerror = (event) => {
        event.preventDefault();
        reject();
      };
      worker.onmessage = ({ data }: MessageEvent<Report<typeof task>>) =>
        "solution" in data && resolve(data.solution);
      worker.postMessage({ task, position } satisfies Question);
    });
  return job(ask)
    .catch(() => undefined)
    .finally(() => worker.terminate());
}

/** The coach's game against a finished game's secret. */
export function playAgainst(view: View, signal: AbortSignal): Promise<CoachGame | undefined> {
  const { game, rules, secret = "" } = view;
  return withWorker(signal, (ask) =>
    playAsCoach({ game, rules }, secret, (position) => ask("advise", position)),
  );
}

/** Grading takes a fraction of a second. After this long, the solver's file is not coming. */
const GRADING_PATIENCE_MS = 4000;

/** The level of a puzzle that has just been drawn. */
export function grade({ game, rules, history }: View, signal: AbortSignal): Promise<PuzzleLevel | undefined> {
  return withWorker(signal, (ask) => {
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, GRADING_PATIENCE_MS));
    return Promise.race([ask("solvePuzzle", { game, rules, history }).then(({ level }) => level), tooLate]);
  });
}

/** Asks the solver, off the page's thread. A new question ends the old one, whose result is never seen. */
export function useSolver<Task extends TaskName>(task: Task, position: Position | undefined): Solving<Task> {
  // Only these fields go: a view also holds the token, and at the end the secret.
  const question = useMemo(
    (): Question | undefined =>
      position && {
        task,
        position: { game: position.game, rules: position.rules, history: position.history },
      },
    [task, position?.rules, position?.history],
  );
  const [state, setState] = useState<{ question: Question | undefined; solving: Solving<Task> }>();
  const [attempt, setAttempt] = useState(0);

  function retry(): void {
    setState(undefined);
    setAttempt(attempt + 1);
  }

  useLayoutEffect(() => {
    if (!question) return undefined;
    const worker = startWorker();
    let solving: Solving<Task> = {};
    function hear(news: Solving<Task>): void {
      solving = { ...solving, ...news };
      setState({ question, solving });
    }
    worker.onerror = (event) => {
      event.preventDefault();
      hear({ retry });
    };
    worker.onmessage = ({ data }: MessageEvent<Report<Task>>) => {
      hear(data);
      if ("solution" in data) worker.terminate();
    };
    worker.postMessage(question);
    return () => worker.terminate();
  }, [question, attempt]);

  return state && state.question === question ? state.solving : {};
}

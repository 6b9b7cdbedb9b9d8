import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Position, View } from "../../../worker/core/protocol.ts";
import type { PuzzleLevel } from "../../../worker/core/puzzle.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import type { CoachGame } from "../../saves/saved-game.ts";
import type { Advice } from "../../solver/hint.ts";
import workerPath from "../../solver/solver-worker.ts?worker&url";
import type { Question, Report, Solution, TaskName } from "../../solver/tasks.ts";
import { playAsCoach } from "./coach-game.ts";

export interface Solving<Task extends TaskName> {
  partial?: Solution<Task>;
  solution?: Solution<Task>;
  progress?: number;
  hasFailed?: true;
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

function ask<Task extends TaskName>(worker: Worker, task: Task, position: Position): Promise<Solution<Task>> {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<Report<Task>>) => "solution" in data && resolve(data.solution);
    worker.postMessage({ task, position } satisfies Question);
  });
}

/** The coach's game against a finished game's secret. It goes on whatever the page shows meanwhile. */
export async function playAgainst({ game, rules, secret = "" }: View): Promise<CoachGame> {
  const worker = startWorker();
  const advise = (position: Position): Promise<Advice> => ask(worker, "advise", position);
  return playAsCoach({ game, rules }, secret, advise).finally(() => worker.terminate());
}

/** The level of a puzzle that has just been drawn. */
export async function grade({ game, rules, history }: View): Promise<PuzzleLevel> {
  const worker = startWorker();
  return (await ask(worker, "solvePuzzle", { game, rules, history }).finally(() => worker.terminate())).level;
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
      hear({ hasFailed: true });
    };
    worker.onmessage = ({ data }: MessageEvent<Report<Task>>) => {
      hear(data);
      if ("solution" in data) worker.terminate();
    };
    worker.postMessage(question);
    return () => worker.terminate();
  }, [question]);

  return state && state.question === question ? state.solving : {};
}

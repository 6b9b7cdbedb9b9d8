import type { VNode } from "preact";
import { LoadFailure } from "../parts/on-demand.tsx";
import type { TaskName } from "../solver/tasks.ts";
import { coachWords } from "../text/coach.ts";
import { useText } from "../text/use-text.ts";
import type { Solving } from "./use-solver.ts";
import "../styles/coach.css";

/** Stands in for an answer that has not come. */
export function Thinking({ solving }: { solving: Solving<TaskName> }): VNode {
  const words = coachWords[useText().lang];
  if (solving.hasFailed) return <LoadFailure />;
  return (
    <label class="thinking quiet">
      {words.thinking} <progress value={solving.progress} />
    </label>
  );
}

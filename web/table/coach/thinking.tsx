import type { VNode } from "preact";
import type { TaskName } from "../../solver/tasks.ts";
import { useText } from "../../text/language.ts";
import { LoadFailure } from "../../ui/on-demand.tsx";
import type { Solving } from "./use-solver.ts";
import { coachWords } from "./words.ts";
import "./coach.css";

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

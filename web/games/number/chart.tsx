import type { VNode } from "preact";
import type { ChartProps } from "../kit.ts";
import { words } from "./words.ts";
import "./chart.css";

/** The range before the guess, cut into one part for each clue. */
export function Chart({ before, parts, received }: ChartProps<"number">): VNode {
  const labels = parts.map(({ row, count }) => `${words().clue(row)} (${count})`);
  return (
    <div class="cuts" role="img" aria-label={labels.join("; ")}>
      {before.first}
      <span>
        {parts.map((part, rank) => (
          <i
            key={labels[rank]}
            class={part === received ? "received" : undefined}
            style={{ flexGrow: part.count }}
            title={labels[rank]}
          >
            {10 * part.count > before.count && part.count}
          </i>
        ))}
      </span>
      {before.last}
    </div>
  );
}

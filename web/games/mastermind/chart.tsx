import type { VNode } from "preact";
import type { ChartProps } from "../kit.ts";
import { words } from "./words.ts";
import "./chart.css";

/** With more bars than this, only the clue received has room for its count. */
const MOST_COUNTED_BARS = 10;

export function Chart({ parts, allParts, received }: ChartProps<"mastermind">): VNode {
  const largest = Math.max(...allParts.map(({ count }) => count));
  const clues = [...new Map(allParts.map(({ row }) => [words().clue(row), row]))].sort(
    ([, one], [, other]) => one.black - other.black || one.white - other.white,
  );
  const isCrowded = clues.length > MOST_COUNTED_BARS;
  return (
    <div
      class="split"
      role="img"
      aria-label={parts.map(({ row, count }) => `${words().clue(row)} (${count})`).join("; ")}
    >
      {clues.map(([clue, { black, white }]) => {
        const part = parts.find(({ row }) => row.black === black && row.white === white);
        const isReceived = part !== undefined && part === received;
        return (
          <span
            key={clue}
            class={isReceived ? "received" : undefined}
            title={`${clue} (${part?.count ?? 0})`}
          >
            {part && (isReceived || !isCrowded) && <small>{part.count}</small>}
            {part && <i style={{ height: `${(3 * part.count) / largest}em` }} />}
            <b class="blacks">{black}</b>
            <b class="whites">{white}</b>
          </span>
        );
      })}
    </div>
  );
}

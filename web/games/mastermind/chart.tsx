import type { VNode } from "preact";
import type { ChartProps } from "../kit.ts";
import { words } from "./words.ts";
import "./chart.css";

/** With more bars than this, only the clue received has room for its count. */
const MOST_COUNTED_BARS = 10;

export function Chart({ parts, received, largest }: ChartProps<"mastermind">): VNode {
  const labels = parts.map(({ row, count }) => `${words().clue(row)} (${count})`);
  const isCrowded = parts.length > MOST_COUNTED_BARS;
  return (
    <div class="split" role="img" aria-label={labels.join("; ")}>
      {parts.map(({ row, count }, rank) => {
        const isReceived = parts[rank] === received;
        return (
          <span key={labels[rank]} class={isReceived ? "received" : undefined} title={labels[rank]}>
            {(isReceived || !isCrowded) && <small>{count}</small>}
            <i style={{ height: `${(2 * count) / largest}em` }} />
            <b class="blacks">{row.black}</b>
            <b class="whites">{row.white}</b>
          </span>
        );
      })}
    </div>
  );
}

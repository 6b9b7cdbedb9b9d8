import type { CSSProperties, VNode } from "preact";
import { type Bounds, formatBounds } from "../../../worker/core/games/number/rules.ts";
import { useText } from "../../text/language.ts";

const MOST_TICKS = 30;

function percentAt(value: number, { low, high }: Bounds): number {
  return (100 * (value - low)) / (high - low);
}

function placeWithin(part: Bounds, whole: Bounds): CSSProperties {
  const start = percentAt(part.low, whole);
  return { "--start": `${start}%`, "--width": `${percentAt(part.high, whole) - start}%` };
}

/** Round numbers between the bounds, and every number once few are left. */
function ticksWithin({ low, high }: Bounds): number[] {
  let step = 1;
  while ((high - low) / step > MOST_TICKS) step *= String(step).startsWith("1") ? 5 : 2;
  const ticks: number[] = [];
  for (let tick = (Math.floor(low / step) + 1) * step; tick < high; tick += step) ticks.push(tick);
  return ticks;
}

/** The current interval fills the line. After a clue, it grows from the place that it had in the one before. */
export function NumberLine({ bounds, before }: { bounds: Bounds; before: Bounds }): VNode {
  const text = useText();
  return (
    <div class="number-line" role="img" aria-label={text.number.between(bounds.low, bounds.high)}>
      <b>{bounds.low}</b>
      <span class="track">
        <span key={formatBounds(bounds)} class="band" style={placeWithin(bounds, before)}>
          {ticksWithin(bounds).map((tick) => (
            <i key={tick} style={{ left: `${percentAt(tick, bounds)}%` }} />
          ))}
        </span>
      </span>
      <b>{bounds.high}</b>
    </div>
  );
}

/** All bars are on the scale of the whole range, so that the halving shows from one to the next. */
export function IntervalBar({ part, whole }: { part: Bounds; whole: Bounds }): VNode {
  return <span class="bar" style={placeWithin(part, whole)} />;
}

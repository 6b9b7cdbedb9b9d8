import type { VNode } from "preact";
import { type Bounds, firstBounds, narrow } from "../../../worker/core/games/number/rules.ts";
import type { Position } from "../../../worker/core/protocol.ts";

/** Once what is left is this many times smaller than the scale, the next row zooms in on it. */
const MOST_SHRINKING = 10;

const widthOf = ({ low, high }: Bounds): number => high - low;

/** For each row, the bounds that it leaves and the scale to draw them on. One scale shows several halvings. */
export function rangesOf({ rules, history }: Position<"number">): { left: Bounds; scale: Bounds }[] {
  let left = firstBounds(rules);
  let scale = left;
  return history.map((row) => {
    if (widthOf(scale) > MOST_SHRINKING * widthOf(left)) scale = left;
    left = narrow(left, row);
    return { left, scale };
  });
}

interface RangeBarProps {
  left: Bounds;
  scale: Bounds;
  /** Where the guess fell. One beyond the scale is drawn at its edge. */
  guess: number;
}

export function RangeBar({ left, scale, guess }: RangeBarProps): VNode {
  const at = (value: number): string =>
    `${Math.min(100, Math.max(0, (100 * (value - scale.low)) / widthOf(scale)))}%`;
  return <span class="bar" style={{ "--from": at(left.low), "--to": at(left.high), "--at": at(guess) }} />;
}

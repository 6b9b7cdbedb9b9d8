import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Known } from "../../../solver/mastermind/puzzle/known.ts";
import { Live } from "../../../ui/live.tsx";
import { Peg } from "../pegs.tsx";
import { ARROWS, within } from "../use-pencil.ts";
import { type CellState, countOf } from "./phrases.ts";
import { words } from "./words.ts";
import "./grid.css";

function stateOf({ slots }: Known, slot: number, colour: string): CellState {
  if (slots[slot] === colour) return "settled";
  return slots[slot]?.includes(colour) ? "possible" : "struck";
}

function sayCount(known: Known, colour: string): string {
  const count = countOf(known, colour);
  return count ? words().count(count, colour) : "";
}

interface LinesProps {
  known: Known;
  /** What differs from this is lit. */
  before: Known;
  cell(slot: number, colour: string, classes: string): VNode;
}

/** A line for each colour, whose cells lie under the slots of the board. */
function Lines({ known, before, cell }: LinesProps): VNode {
  const slots = [...known.slots.keys()];
  const isCounted = (colour: string): boolean =>
    known.least[colour] !== before.least[colour] || known.most[colour] !== before.most[colour];
  function classesOf(slot: number, colour: string): string {
    const state = stateOf(known, slot, colour);
    const isNew = state !== stateOf(before, slot, colour);
    return `cell ${state} ${isNew ? "new" : ""} ${known.slots[slot] ? "" : "none-left"}`;
  }
  return (
    <>
      <div class="grid-line heads" aria-hidden="true">
        <span class="code">
          {slots.map((slot) => (
            <b key={slot}>{slot + 1}</b>
          ))}
        </span>
        <span class="tally-head">{words().slots}</span>
      </div>
      {known.palette.map((colour) => (
        <div key={colour} class="grid-line">
          <span class="code">{slots.map((slot) => cell(slot, colour, classesOf(slot, colour)))}</span>
          <span class={isCounted(colour) ? "tally new" : "tally"}>
            <Live>{sayCount(known, colour)}</Live>
          </span>
        </div>
      ))}
    </>
  );
}

/** What a solution knows at one of its steps. */
export function ShownGrid({
  known,
  before,
  isSupposed,
}: {
  known: Known;
  before: Known;
  isSupposed: boolean;
}): VNode {
  const counts = known.palette.map((colour) => sayCount(known, colour)).filter(Boolean);
  return (
    <div
      class={isSupposed ? "grid supposed" : "grid"}
      role="img"
      aria-label={[
        ...known.slots.map((colours, slot) => words().slotHolds(slot + 1, [...colours])),
        ...counts,
      ].join(". ")}
    >
      <Lines
        known={known}
        before={before}
        cell={(slot, colour, classes) => (
          <span key={slot} class={classes}>
            <Peg letter={colour} />
          </span>
        )}
      />
    </div>
  );
}

interface OwnGridProps extends Omit<LinesProps, "cell"> {
  onTap(slot: number, colour: string): void;
}

/** The player's own. Tab stops on it once, and the arrows go from cell to cell. */
export function OwnGrid({ known, before, onTap }: OwnGridProps): VNode {
  const { palette, slots } = known;
  const group = useRef<HTMLFieldSetElement>(null);
  const [reached, setReached] = useState(0);

  function onKeyDown(event: KeyboardEvent): void {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    // The board would take the arrow too.
    event.stopPropagation();
    event.preventDefault();
    const line = within(Math.floor(reached / slots.length) + down, palette.length - 1);
    const slot = within((reached % slots.length) + across, slots.length - 1);
    group.current?.querySelectorAll("button")[line * slots.length + slot]?.focus();
  }

  function cell(slot: number, colour: string, classes: string): VNode {
    const index = palette.indexOf(colour) * slots.length + slot;
    return (
      <button
        key={slot}
        type="button"
        class={classes}
        tabIndex={index === reached ? 0 : -1}
        aria-label={words().cell(slot + 1, colour, stateOf(known, slot, colour))}
        onFocus={() => setReached(index)}
        onKeyDown={onKeyDown}
        onClick={() => onTap(slot, colour)}
      >
        <Peg letter={colour} />
      </button>
    );
  }

  return (
    <fieldset ref={group} class="grid" aria-label={words().ownGrid}>
      <Lines known={known} before={before} cell={cell} />
    </fieldset>
  );
}

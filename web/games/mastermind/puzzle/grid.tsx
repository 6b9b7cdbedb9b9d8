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
  /** What lies beside the numbers of the slots. */
  corner: VNode;
  cell(slot: number, colour: string, classes: string): VNode;
}

/** A line for each colour, whose cells lie under the slots of the board. */
function Lines({ known, before, corner, cell }: LinesProps): VNode {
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
      <div class="grid-line heads">
        <span class="code" aria-hidden="true">
          {slots.map((slot) => (
            <b key={slot}>{slot + 1}</b>
          ))}
        </span>
        {corner}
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
        corner={<span class="tally-head">{words().slots}</span>}
        cell={(slot, colour, classes) => (
          <span key={slot} class={classes}>
            <Peg letter={colour} />
          </span>
        )}
      />
    </div>
  );
}

/** With nothing to do it is dimmed but keeps the focus, so that one Enter too many does not submit the row. */
function GridTool({ label, onPress }: { label: string; onPress: (() => void) | undefined }): VNode {
  return (
    <button type="button" class="grid-tool" aria-disabled={!onPress} onClick={onPress}>
      {label}
    </button>
  );
}

interface OwnGridProps extends Pick<LinesProps, "known" | "before"> {
  onTap(slot: number, colour: string): void;
  onUndo: (() => void) | undefined;
  onClear: (() => void) | undefined;
}

/** The player's own. Tab stops on one cell only, and the arrows go from cell to cell. */
export function OwnGrid({ known, before, onTap, onUndo, onClear }: OwnGridProps): VNode {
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
    group.current?.querySelectorAll<HTMLElement>(".cell")[line * slots.length + slot]?.focus();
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

  const tools = (
    <>
      <GridTool label={words().undo} onPress={onUndo} />
      <GridTool label={words().clear} onPress={onClear} />
    </>
  );
  return (
    <fieldset ref={group} class="grid" aria-label={words().ownGrid}>
      <Lines known={known} before={before} corner={tools} cell={cell} />
    </fieldset>
  );
}

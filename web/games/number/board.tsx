import type { VNode } from "preact";
import {
  type Bounds,
  firstBounds,
  formatBounds,
  type NumberRow,
  narrow,
  numberGame,
} from "../../../worker/core/games/number/rules.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { GameKit } from "../kit.ts";
import { type ClueWords, words } from "./words.ts";
import "./board.css";
import "./input.css";

/** Once what is left is this many times smaller than the scale, the next row zooms in on it. */
const MOST_SHRINKING = 10;

const widthOf = ({ low, high }: Bounds): number => high - low;

interface RowRange {
  left: Bounds;
  scale: Bounds;
  /** The scale is not that of the row above. */
  hasZoomed: boolean;
}

/** For each row, the bounds that it leaves and the scale to draw them on. One scale shows several halvings. */
function rangesOf({ rules, history }: Position<"number">): RowRange[] {
  let left = firstBounds(rules);
  let scale = left;
  return history.map((row) => {
    const hasZoomed = widthOf(scale) > MOST_SHRINKING * widthOf(left);
    if (hasZoomed) scale = left;
    left = narrow(left, row);
    return { left, scale, hasZoomed };
  });
}

interface RangeBarProps {
  left: Bounds;
  scale: Bounds;
  /** Where the guess fell. One beyond the scale is drawn at its edge. */
  guess: number;
}

function RangeBar({ left, scale, guess }: RangeBarProps): VNode {
  const at = (value: number): string =>
    `${Math.min(100, Math.max(0, (100 * (value - scale.low)) / widthOf(scale)))}%`;
  return <span class="bar" style={{ "--from": at(left.low), "--to": at(left.high), "--at": at(guess) }} />;
}

/** Longer numbers leave no room for the bar beside them, so their rows take two lines. */
const MOST_DIGITS_IN_LINE = 4;

const digitsOf = (...numbers: number[]): number =>
  Math.max(2, ...numbers.map((number) => `${number}`.length));

/** From five digits, gaps part the thousands. They are no characters, so the text stays that of the prompt. */
function Grouped({ text }: { text: string }): VNode {
  const groups = text.replace(/\d{5,}/g, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, "_")).split("_");
  return (
    <span key={text} class="grouped">
      {groups.map((group, rank) => (
        <span key={rank}>{group}</span>
      ))}
    </span>
  );
}

export function Guess({ guess }: { guess: number }): VNode {
  return (
    <b class="number">
      <Grouped text={`${guess}`} />
    </b>
  );
}

function PastRow({
  row,
  left,
  scale,
  hasZoomed,
  clueWords,
}: RowRange & { row: NumberRow; clueWords: ClueWords }): VNode {
  const { clues, trends } = clueWords;
  const isWide = digitsOf(row.guess) > MOST_DIGITS_IN_LINE;
  return (
    <span key={words().clue(row)} class={isWide ? "number-row wide" : "number-row"} data-clue={row.clue}>
      <Guess guess={row.guess} />
      <span class="clue">
        <span>{clues[row.clue]}</span>{" "}
        {row.trend && <small data-trend={row.trend}>{trends[row.trend]}</small>}
      </span>
      {row.clue !== "bravo" && (
        <span class="range">
          {row.outOfBounds ? (
            <small class="error">{words().outOfBounds}</small>
          ) : (
            <small>
              <Grouped text={formatBounds(left)} />
            </small>
          )}
          <span class="bar-line">
            {hasZoomed && <small class="zoom">{words().zoom}</small>}
            <RangeBar left={left} scale={scale} guess={row.guess} />
          </span>
        </span>
      )}
    </span>
  );
}

export const Lid: GameKit<"number">["Lid"] = ({ position: { history, rules }, secret, count }) => {
  const { low, high } = numberGame.board(history, rules, false).bounds;
  const characters = `${low} < ${secret ?? "?"} < ${high}`.length;
  const label = secret === undefined ? words().between(low, high) : words().reveal(secret);
  return (
    <>
      <span
        class="bounds"
        role="img"
        aria-label={label}
        style={{ "--characters": characters }}
        translate={false}
      >
        <span class="low">
          <Grouped text={`${low} <`} />
        </span>
        <b class="mystery">
          <Grouped text={`${secret ?? "?"}`} />
        </b>
        <span class="high">
          <Grouped text={`< ${high}`} />
        </span>
      </span>
      {count}
    </>
  );
};

export const look: GameKit<"number">["look"] = ({ rules, history }) => {
  const digits = digitsOf(rules.min, rules.max);
  if (digits > MOST_DIGITS_IN_LINE) return { class: "number-game long", style: { "--digits": digits } };
  // One slip, such as 66666, must not reshape the board: that row alone makes room for it.
  const played = Math.min(digitsOf(...history.map(({ guess }) => guess)), MOST_DIGITS_IN_LINE);
  return { class: "number-game", style: { "--digits": Math.max(digits, played) } };
};

export const rows = (position: Position<"number">, clueWords: ClueWords = words()): VNode[] =>
  rangesOf(position).map((range, rank) => (
    <PastRow key={rank} row={position.history[rank] as NumberRow} clueWords={clueWords} {...range} />
  ));

export const Blank = (): VNode => <span class="dash" />;

export function Example(): VNode {
  const rules = numberGame.presets.classique;
  return (
    <figure class="example number-example">
      <figcaption>{words().example}</figcaption>
      {rows({ game: "number", rules, history: numberGame.score([50, 75], 62, rules) }).map((row, rank) => (
        <div key={rank} class="row">
          {row}
        </div>
      ))}
    </figure>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Guess, Rules } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { kitOf } from "../games/kits.ts";
import { language } from "../text/language.ts";
import { Live } from "../ui/live.tsx";
import { words } from "./words.ts";

/** The board is scaled to show this many rows at once. Longer games scroll inside it. */
export const rowsInView = ({ tries }: Rules): number => Math.min(tries ?? 8, 12);

/** Makes each past row a button. */
export interface RowAction {
  label(rank: number): string;
  pick(rank: number): void;
  /** Whether Tab stops on each row, for want of another way to reach them. */
  isTabbed?: boolean;
}

export interface BoardProps {
  position: Position;
  secret?: Guess | undefined;
  /** The player's score, once there is one. Until then the lid counts the tries left. */
  score?: string | undefined;
  /** The content of the past rows, if it is not just what the game draws. */
  rows?: VNode[] | undefined;
  /** The content of the row being filled, which comes after the past ones. */
  current?: ComponentChildren;
  /** Whether that row takes input. */
  isAsking?: boolean;
  rowAction?: RowAction | undefined;
  /** Ranks to draw the eye to. */
  marked?: number[] | undefined;
  /** Something more to show in each past row. */
  asides?: VNode[];
  /** What lies under the last row. */
  below?: ComponentChildren;
  /** Whether the message speaks of it, so that it must show. */
  isBelowDiscussed?: boolean;
  /** What the lid says before the score or the tries. */
  label?: string | undefined;
  /** The face of an opponent, for the lid. */
  opponent?: VNode;
}

function Count({ position: { rules, history }, score, label }: BoardProps): VNode {
  const left = rules.tries === null ? words().unlimited : words().triesLeft(rules.tries - history.length);
  return (
    <span class="count">
      {label && (
        <span key={label} class="lid-label">
          {label}
        </span>
      )}{" "}
      <Live>{score ?? left}</Live>
    </span>
  );
}

function PastRows({
  position,
  rows = kitOf(position.game).rows(position),
  rowAction,
  marked,
  asides,
}: BoardProps): VNode {
  return (
    <ol>
      {rows.map((content, rank) => (
        <li key={rank} class={marked?.includes(rank) ? "row played marked" : "row played"}>
          <span class="rank">{rank + 1}</span>
          {content}
          {asides?.[rank]}
          {rowAction && (
            <button
              type="button"
              class="row-button"
              tabIndex={rowAction.isTabbed ? 0 : -1}
              aria-label={rowAction.label(rank)}
              onClick={() => rowAction.pick(rank)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

/** Scrolls as little as it takes to show the marked row, or else the last one and whatever is being filled. */
function keepInView(scroller: HTMLElement): void {
  const row = scroller.querySelector<HTMLElement>(".marked") ?? scroller.querySelector(".played:last-child");
  const below = scroller.querySelector<HTMLElement>(".current")?.offsetHeight ?? 0;
  const top = row?.offsetTop ?? 0;
  const least = top + (row?.offsetHeight ?? 0) + below + 4 - scroller.clientHeight;
  scroller.scrollTop = Math.max(least, Math.min(scroller.scrollTop, top));
}

/** Shows as much of what lies under the rows as it can, without losing sight of a marked row. */
function showBelow(scroller: HTMLElement): void {
  scroller.scrollTop = scroller.querySelector<HTMLElement>(".marked")?.offsetTop ?? scroller.scrollHeight;
}

/** The secret on top, the rows in order, and the row being filled in its place among them. */
export function Board(props: BoardProps): VNode {
  const { position, secret, score, rows, current, isAsking, rowAction, marked = [], asides } = props;
  const { game, rules, history } = position;
  const { Lid, Blank } = kitOf(game);
  const scroller = useRef<HTMLElement>(null);
  // The rows below outlive the action that they were drawn with, so they look up the latest.
  const latestAction = useRef(rowAction);
  latestAction.current = rowAction;

  // Drawn once for each reply, so that a key press costs the same at row 998 as at row 1.
  const lid = useMemo(
    () => <Lid position={position} secret={secret} count={<Count {...props} />} />,
    [rules, history, secret, score, props.label, language()],
  );
  const pastRows = useMemo(() => {
    const action = rowAction && { ...rowAction, pick: (rank: number) => latestAction.current?.pick(rank) };
    return <PastRows position={position} rows={rows} rowAction={action} marked={marked} asides={asides} />;
  }, [rules, history, rows, String(marked), asides, !rowAction, language()]);

  const { isBelowDiscussed } = props;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const scroll = (): void => (isBelowDiscussed ? showBelow(element) : keepInView(element));
    scroll();
    // A long message or a hint takes room from the board.
    const observer = new ResizeObserver(scroll);
    observer.observe(element);
    return () => observer.disconnect();
  }, [history.length, String(marked), isBelowDiscussed]);

  const firstBlank = history.length + (current ? 2 : 1);
  const hasBlanks = secret === undefined && rules.tries !== null;
  const blanks = hasBlanks ? Math.max(0, rowsInView(rules) + 1 - firstBlank) : 0;
  return (
    <div class={props.opponent ? "board duel" : "board"}>
      <div class={secret === undefined ? "lid" : "lid uncovered"}>
        {lid}
        {props.opponent}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={scroller} class="history" aria-label={words().history} tabIndex={0}>
        {pastRows}
        {current && (
          <div class={isAsking ? "row current asking" : "row current"}>
            <span class="rank" aria-hidden="true">
              <Live>{history.length + 1}</Live>
            </span>
            {current}
          </div>
        )}
        {Array.from({ length: blanks }, (_, rank) => (
          <div key={firstBlank + rank} class="row" aria-hidden="true">
            <span class="rank">{firstBlank + rank}</span>
            <Blank rules={rules} />
          </div>
        ))}
        {props.below}
      </section>
    </div>
  );
}

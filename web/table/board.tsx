import type { VNode } from "preact";
import type { Position } from "../../worker/core/protocol.ts";
import { boardOf } from "../games/boards.ts";

/** What a projector shows at once. Longer histories scroll. */
const ROWS_IN_VIEW = 12;

export function History({ position, label }: { position: Position; label: string }): VNode {
  const { game, rules, history } = position;
  const rows = boardOf(game).rows(position);
  const shownRows = Math.max(history.length, Math.min(rules.tries ?? 8, ROWS_IN_VIEW));
  return (
    <section class="history" aria-label={label} tabIndex={shownRows > ROWS_IN_VIEW ? 0 : undefined}>
      <ol>
        {Array.from({ length: shownRows }, (_, turn) => {
          const row = rows[turn];
          return (
            <li key={turn} class={row ? "row played" : "row unplayed"} aria-hidden={!row}>
              <span class="rank">{turn + 1}</span>
              {row}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

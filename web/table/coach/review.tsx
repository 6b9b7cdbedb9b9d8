import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";
import { scoreOf } from "../../saves/saved-game.ts";
import type { Remaining } from "../../solver/hint.ts";
import type { CountedRow } from "../../solver/review.ts";
import { Button } from "../../ui/button.tsx";
import { useFocus, useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Board } from "../board.tsx";
import { GameLayout, type GameLayoutProps } from "../game-layout.tsx";
import { chainOf, isRated, remarksOn, summaryOf, verdictOf } from "./sentences.ts";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";
import { words } from "./words.ts";
import "./coach.css";

function Verdict({ counted }: { counted: CountedRow }): VNode {
  if (!isRated(counted)) return <span class="verdict">…</span>;
  const verdict = verdictOf(counted);
  return (
    <span key={verdict} class={`verdict ${verdict}`}>
      {counted.isEstimate && <abbr title={words().estimated}>≈</abbr>}
      {words().verdicts[verdict]}
    </span>
  );
}

/** One row's chart and the coach's, on one scale. */
function Details({ game, rank, counted }: { game: GameName; rank: number; counted: CountedRow }): VNode {
  const { row, before, after, parts, hasWon } = counted;
  const rated = isRated(counted) ? counted : undefined;
  const { Guess } = kitOf(game);
  const { Chart } = kitOf(game);
  const received = parts.find((part) => gameNamed(game).isSameClue(part.row, row));
  const largest = Math.max(...[...parts, ...(rated?.coachParts ?? [])].map(({ count }) => count));
  const say = ({ count, listed }: Remaining): string => words().counted(count, listed);
  return (
    <>
      <p>{`${words().before(rank + 1, say(before))} ${hasWon ? words().found : words().after(say(after))}`}</p>
      <Chart before={before} parts={parts} received={received} largest={largest} />
      {rated && (
        <>
          <p class="guess-line">
            {rated.isRough ? words().roughlyPlays : words().coachPlays} <Guess guess={rated.coach.guess} />
          </p>
          {rated.coach.guess !== row.guess && (
            <Chart before={before} parts={rated.coachParts} received={undefined} largest={largest} />
          )}
          <p>
            <b>{remarksOn(rated).join(" ")}</b>
          </p>
        </>
      )}
    </>
  );
}

interface ReviewProps {
  layout: Omit<GameLayoutProps, "board" | "children">;
  view: View;
  onClose(): void;
}

/** Starts with its point, and fills in: the counts at once, then each row's verdict as it is known. */
export function Review({ layout, view, onClose }: ReviewProps): VNode {
  const { partial, solution, ...waiting } = useSolver("review", view);
  const rows = solution ?? partial;
  const [chosen, setChosen] = useState<number>();
  const panel = useFocus<HTMLElement>();
  useTyping(true, ({ key }) => key === "Escape" && onClose());
  const asides = useMemo(
    () => rows?.map((counted, rank) => <Verdict key={rank} counted={counted} />),
    [rows],
  );
  const counted = chosen === undefined ? undefined : rows?.[chosen];

  const board = (
    <Board
      position={view}
      secret={view.secret}
      score={scoreOf(view)}
      asides={asides}
      marked={chosen === undefined ? [] : [chosen]}
      rowAction={{
        label: (rank) => words().open(rank + 1),
        pick: (rank) => setChosen(rank === chosen ? undefined : rank),
        isTabbed: true,
      }}
    />
  );
  const help = [...kitOf(view.game).coachWords().lesson(view.rules), ...words().legend];
  return (
    <GameLayout {...layout} class="reviewed" help={help} board={board}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={panel} class="review" aria-label={words().review} tabIndex={0}>
        {rows && <h2 translate={false}>{chainOf(rows)}</h2>}
        <div aria-live="polite">
          {counted ? (
            <Details key={chosen} game={view.game} rank={chosen ?? 0} counted={counted} />
          ) : (
            solution && (
              <p>
                <Live>{summaryOf(solution.filter(isRated))}</Live>
              </p>
            )
          )}
        </div>
        {!solution && <Thinking {...waiting} />}
        {rows && !counted && <p class="quiet">{words().tapRow}</p>}
      </section>
      {/* It lies over the ending's figures, so that one tap too many does nothing. */}
      <div class="controls">
        <Button onPress={onClose}>{words().backToResult}</Button>
      </div>
    </GameLayout>
  );
}

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type GameName, type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";

import type { Remaining } from "../../solver/hint.ts";
import type { Part } from "../../solver/possibilities.ts";
import type { CountedRow, RatedRow } from "../../solver/review.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { useFocus, useTyping } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Board } from "../board.tsx";
import { GameLayout, type Layout } from "../game-layout.tsx";
import { WithGuess } from "../message.tsx";
import { reviewWords as words } from "./review-words.ts";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";
import { chainOf, isRated, reasonFor, summaryOf, verdictOf } from "./verdicts.ts";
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

/** How the player's guess and the coach's split the secrets, on one scale. */
function Charts({ game, rated }: { game: GameName; rated: RatedRow }): VNode {
  const { row, before, after, parts, coach, coachParts, hasWon } = rated;
  const { Chart, coachWords, spell } = kitOf(game);
  const received = parts.find((part) => gameNamed(game).isSameClue(part.row, row));
  const say = ({ count, listed }: Remaining): string => words().counted(count, listed.map(spell));
  const chart = (label: string, guess: Guess, own: Part[], received?: Part): VNode => (
    <figure>
      <figcaption>
        <WithGuess text={`${label} ${spell(guess)}`} guess={spell(guess)} />
      </figcaption>
      <Chart before={before} parts={own} allParts={[...parts, ...coachParts]} received={received} />
    </figure>
  );
  return (
    <>
      <p>{`${words().before(say(before))} ${hasWon ? "" : words().after(say(after))}`}</p>
      {chart(words().yourGuess, row.guess, parts, received)}
      {coach.guess !== row.guess && chart(words().coachsGuess, coach.guess, coachParts)}
      <p class="quiet">{coachWords().chartCaption}</p>
    </>
  );
}

/** The verdict and its reason first, then the coach's guess. The charts are one step further. */
function Details({ game, rank, counted }: { game: GameName; rank: number; counted: CountedRow }): VNode {
  const { Guess } = kitOf(game);
  const rated = isRated(counted) ? counted : undefined;
  const luck = words().luck[counted.luck];
  return (
    <>
      <h2>
        {words().heading(rank + 1)} <Verdict counted={counted} />
      </h2>
      {rated && (
        <>
          <p>
            <b>{reasonFor(rated)}</b>
          </p>
          {rated.coach.guess === rated.row.guess ? (
            <p>{words().coachAgrees}</p>
          ) : (
            <p class="guess-line">
              {rated.isRough ? words().roughlyPlays : words().coachPlays} <Guess guess={rated.coach.guess} />
            </p>
          )}
          {luck && <p>{luck}</p>}
          <DialogButton class="plain" title={words().chartsOf(rank + 1)} face={words().charts}>
            {() => <Charts game={game} rated={rated} />}
          </DialogButton>
        </>
      )}
    </>
  );
}

interface ReviewProps {
  layout: Layout;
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
      score=""
      asides={asides}
      marked={chosen === undefined ? [] : [chosen]}
      rowAction={{
        label: (rank) => words().open(rank + 1),
        pick: (rank) => setChosen(rank === chosen ? undefined : rank),
        isTabbed: true,
      }}
    />
  );
  const help = [...kitOf(view.game).coachWords().method(view.rules), ...words().legend];
  return (
    <GameLayout {...layout} class="reviewed" help={help} board={board}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section ref={panel} class="review" aria-label={words().review} tabIndex={0}>
        <div aria-live="polite">
          {counted ? (
            <Details key={chosen} game={view.game} rank={chosen ?? 0} counted={counted} />
          ) : (
            solution && (
              <h2 class="summary">
                <Live>{summaryOf(solution.filter(isRated), view.gaveUp)}</Live>
              </h2>
            )
          )}
        </div>
        {!solution && <Thinking {...waiting} />}
        {rows && !counted && (
          <>
            <p>
              {words().chain}{" "}
              <b class="chain" translate={false}>
                {chainOf(rows)}
              </b>
            </p>
            <p class="quiet">{words().tapRow}</p>
          </>
        )}
      </section>
      {/* It lies over the ending's figures, so that one tap too many does nothing. */}
      <div class="controls">
        <Button onPress={onClose}>{words().backToResult}</Button>
      </div>
    </GameLayout>
  );
}

import type { VNode } from "preact";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { device } from "../../browser/storage.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { wonIn } from "../../saves/saved-game.ts";
import { bestOf, formatBest, type Tally, winsOf } from "../../saves/tallies.ts";
import { Icon } from "../../ui/button.tsx";
import { words as coachWords } from "../coach/words.ts";
import type { Table } from "../model.ts";
import type { TableProps } from "../table-props.ts";
import { Celebration } from "./celebration.tsx";
import { featOf, levelTally } from "./feats.ts";
import { sayStreak } from "./result.tsx";
import { words } from "./words.ts";

/** The tries that won, 0 for a loss, or why the coach has none. */
type Score = number | "coming" | "away";

function ScoreTile({ who, score, isBest }: { who: string; score: Score; isBest: boolean }): VNode {
  const face =
    typeof score === "string" ? (
      <span class={score}>{words()[score]}</span>
    ) : score === 0 ? (
      <span>{words().notFound}</span>
    ) : (
      <>
        <b>{score}</b> <small>{words().tries(score)}</small>
      </>
    );
  return (
    <div class={isBest ? "best" : undefined}>
      <dt>{who}</dt>
      <dd key={score}>{face}</dd>
    </div>
  );
}

/** Side by side, with the lowest lit. One that is `undefined` is left out. */
export function ScoreTiles({ scores }: { scores: [who: string, score: Score | undefined][] }): VNode {
  const best = Math.min(...scores.map(([, score]) => Number(score) || Infinity));
  return (
    <dl class="score-tiles">
      {scores.map(
        ([who, score]) =>
          score !== undefined && <ScoreTile key={who} who={who} score={score} isBest={score === best} />,
      )}
    </dl>
  );
}

function sayWins(tally: Tally | undefined): string | undefined {
  const best = bestOf(tally);
  if (!tally || !best) return undefined;
  return winsOf(tally) === 1 ? words().firstWin : words().wins(winsOf(tally), formatBest(best));
}

interface ScoresProps extends TableProps {
  table: Extract<Table, { phase: "over" }>;
  /** The score of the friend who sent this secret. */
  friend: number | undefined;
  /** The game has just ended on this screen. */
  isFresh: boolean;
}

/** How a game went: beside the player's earlier ones, their friend's and the coach's. */
export function Scores({ target, mode, series, table, friend, isFresh }: ScoresProps): VNode {
  const { game } = table;
  const { view, coach } = game;
  const statistics = loadStatistics(device);
  const tally = levelTally(target, game, statistics);
  const feat = featOf(game, tally, friend);
  const isWon = view.status === "won";
  const news = feat ? words().feats[feat] : (sayStreak(mode, statistics) ?? sayWins(tally));

  const scores: [string, Score | undefined][] = [
    [words().who.you, wonIn(view)],
    [words().who.friend, friend],
    [words().who.coach, coach?.tries ?? (table.isCoachAway ? "away" : "coming")],
  ];
  return (
    <>
      {isWon && !game.isReplay && (
        // Its line is there from the start, so that the coach's count arrives without moving anything.
        <p key={news} class={feat ? "news feat" : "news"}>
          {feat && <Icon name="star" />}
          {news}
          {feat && <Icon name="star" />}
        </p>
      )}
      <ScoreTiles scores={scores} />
      {series && !isWon && <p>{words().roundCounts(series.score(view))}</p>}
      {!isWon && Boolean(coach?.tries) && view.history.length > 0 && <p>{words().seeHow}</p>}
      {coach?.winnable !== undefined && coach.tries === 0 && !view.gaveUp && (
        <p>{coachWords().notSure(coach.winnable, gameNamed(view.game).countSecrets(view.rules))}</p>
      )}
      {isWon && isFresh && <Celebration isBig={feat !== undefined} />}
    </>
  );
}

import type { VNode } from "preact";
import { kitOf } from "../../games/kits.ts";
import type { Statistics } from "../../saves/statistics.ts";
import { Link } from "../../ui/link.tsx";
import { Live } from "../../ui/live.tsx";
import { words as tableWords } from "../words.ts";
import { type Daily, dailiesOn, linkTarget, type Progress, progressOf } from "./dailies.ts";
import { shortName, words } from "./words.ts";
import "./tiles.css";

function sayProgress(progress: Progress, { isPuzzle }: Daily): string {
  if ("score" in progress && progress.isReplay) return `${progress.score}, ${tableWords().isReplay}`;
  if ("score" in progress) return progress.state === "won" ? `✓ ${progress.score}` : progress.score;
  if (progress.state === "begun") return words().begun;
  return isPuzzle ? words().toSolve : words().toFind;
}

interface TilesProps {
  date: string;
  today: string;
  statistics: Statistics;
}

/** A day's games, each with how far it has got on this device. */
export function DailyTiles({ date, today, statistics }: TilesProps): VNode {
  return (
    <div class="daily-tiles">
      {dailiesOn(date).map((daily) => {
        const progress = progressOf(daily, statistics);
        const { state } = progress;
        const { Picture } = kitOf(daily.setup.game);
        return (
          <Link key={shortName(daily)} to={linkTarget(daily, today)} class={`button daily-tile is-${state}`}>
            <span class="picture" aria-hidden="true">
              <Picture isPuzzle={daily.isPuzzle === true} />
            </span>
            {shortName(daily)}{" "}
            <small>
              <Live>{sayProgress(progress, daily)}</Live>
              {(state === "won" || state === "lost") && <span class="unseen">, {words()[state]}</span>}
            </small>
          </Link>
        );
      })}
    </div>
  );
}

import type { VNode } from "preact";
import type { Statistics } from "../../saves/statistics.ts";
import { Icon } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Live } from "../../ui/live.tsx";
import { words as tableWords } from "../words.ts";
import { type Daily, dailiesOn, linkTarget, type Progress, progressOf } from "./dailies.ts";
import { shortName, words } from "./words.ts";
import "./tiles.css";

function sayProgress({ state, tries, isReplay }: Progress, daily: Daily): string {
  if (state === "untouched" || state === "begun") return words()[state];
  const win = daily.isPuzzle ? words().solved : words().wonIn(tries);
  return `${state === "won" ? win : words().lost}${isReplay ? `, ${tableWords().isReplay}` : ""}`;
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
        return (
          <Link
            key={shortName(daily)}
            to={linkTarget(daily, today)}
            class={`button daily-tile is-${progress.state}`}
          >
            {shortName(daily)}{" "}
            <small>
              {progress.state === "won" && <Icon name="tick" />}
              <Live>{sayProgress(progress, daily)}</Live>
            </small>
          </Link>
        );
      })}
    </div>
  );
}

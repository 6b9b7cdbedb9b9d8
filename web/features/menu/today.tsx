import type { VNode } from "preact";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { addDays, today } from "../../browser/clock.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { loadStatistics } from "../../saves/statistics.ts";
import { currentStreak } from "../../saves/streak.ts";
import { dailiesOn, progressOf } from "../../table/dailies/dailies.ts";
import { DailyTiles } from "../../table/dailies/tiles.tsx";
import { words as dailyWords, shortName } from "../../table/dailies/words.ts";
import { language } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { useClock, useWatched } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { Live } from "../../ui/live.tsx";
import { words } from "./words.ts";

/** Today's games and the streak, and any game of yesterday that is still waiting to be finished. */
export function Today(): VNode {
  useWatched(watchDevice);
  const date = useClock(today);
  const { day } = MESSAGES[language()];
  const statistics = loadStatistics(device);
  const streak = currentStreak(statistics.runs, date);
  const unfinished = dailiesOn(addDays(date, -1)).filter(
    (daily) => progressOf(daily, statistics).state === "begun",
  );
  return (
    <section class="panel day-card" aria-label={words().today}>
      <div class="card-head">
        <h2>
          <Link to={{ kind: "screen", screen: "calendar" }}>
            <Icon name="calendar" />
            <Live>{day(date)}</Live>
            <span class="unseen">, {words().calendar}</span>
          </Link>
        </h2>
        <b class="streak">
          <Live>{streak > 0 ? dailyWords().streak(streak) : words().today}</Live>
        </b>
      </div>
      <DailyTiles date={date} today={date} statistics={statistics} />
      {unfinished.map((daily) => (
        <Link key={shortName(daily)} to={daily} class="unfinished">
          {words().finish(shortName(daily), day(daily.date))}
        </Link>
      ))}
    </section>
  );
}

import type { VNode } from "preact";
import { addDays, isDate } from "../../../worker/core/calendar.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { useKeptForm } from "../../saves/forms.ts";
import type { Statistics } from "../../saves/statistics.ts";
import { dailiesOn, isDone, progressOf } from "../../table/dailies/dailies.ts";
import { DailyTiles } from "../../table/dailies/tiles.tsx";
import { declareWords, language } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { useClock, useWatched } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Screen } from "../../ui/screen.tsx";
import "./calendar.css";

const words = declareWords(
  {
    title: "Calendrier",
    weekdays: "LMMJVSD",
    earlier: "Mois précédent",
    later: "Mois suivant",
    done: (day: string, done: number, all: number) => `${day}, ${done} sur ${all}`,
    late: "Un jour passé se rattrape pour le plaisir\u00a0: il ne prolonge pas la série.",
  },
  {
    title: "Calendar",
    weekdays: "MTWTFSS",
    earlier: "Previous month",
    later: "Next month",
    done: (day, done, all) => `${day}, ${done} of ${all} done`,
    late: "A past day is played for fun: it does not extend the streak.",
  },
);

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;
const monthAfter = (date: string): string => firstOfMonth(addDays(firstOfMonth(date), 31));

function daysOfMonth(date: string): string[] {
  return Array.from({ length: 31 }, (_, rank) => addDays(firstOfMonth(date), rank)).filter(
    (day) => day < monthAfter(date),
  );
}

interface DayProps {
  date: string;
  isChosen: boolean;
  isFuture: boolean;
  statistics: Statistics;
  onChoose(): void;
}

function Day({ date, isChosen, isFuture, statistics, onChoose }: DayProps): VNode {
  const progress = dailiesOn(date).map((daily) => progressOf(daily, statistics));
  const rank = Number(date.slice(8));
  // Weeks start on Monday, which JavaScript numbers 1 and Sunday 0.
  const column = new Date(date).getUTCDay() || 7;
  return (
    <button
      type="button"
      class="button day"
      style={{ gridColumn: column }}
      disabled={isFuture}
      aria-pressed={isChosen}
      aria-label={words().done(
        MESSAGES[language()].day(date, today()),
        progress.filter(isDone).length,
        progress.length,
      )}
      onClick={onChoose}
    >
      {rank}
      <span class="marks">
        {progress.map(({ state }, rank) => (
          <i key={rank} class={`is-${state}`} />
        ))}
      </span>
    </button>
  );
}

/** Opens the games of past days, and marks those that are done. */
export function Calendar(): VNode {
  useWatched(watchDevice);
  const latest = useClock(today);
  const [{ date: kept }, change] = useKeptForm("calendar", currentVisit().arrival === "link");
  const chosen = isDate(kept) && kept <= latest ? kept : latest;
  const statistics = loadStatistics(device);
  const month = new Date(chosen).toLocaleDateString(language(), {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });

  const turn = (label: string, icon: "back" | "forward", date: string): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={date > latest}
      onClick={() => change({ date })}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <Screen title={words().title} class="calendar">
      <section class="panel">
        <div class="top-bar">
          {turn(words().earlier, "back", addDays(firstOfMonth(chosen), -1))}
          <h2 aria-live="polite">
            <Live>{month}</Live>
          </h2>
          {turn(words().later, "forward", monthAfter(chosen))}
        </div>
        <div class="month">
          {[...words().weekdays].map((letter, rank) => (
            <span key={rank} class="quiet" aria-hidden="true" translate={false}>
              {letter}
            </span>
          ))}
          {daysOfMonth(chosen).map((date) => (
            <Day
              key={date}
              date={date}
              isChosen={date === chosen}
              isFuture={date > latest}
              statistics={statistics}
              onChoose={() => change({ date })}
            />
          ))}
        </div>
      </section>
      <section class="panel day-card">
        <h2>
          <Live>{MESSAGES[language()].day(chosen, latest)}</Live>
        </h2>
        <DailyTiles date={chosen} today={latest} statistics={statistics} />
      </section>
      <p class="quiet">{words().late}</p>
    </Screen>
  );
}

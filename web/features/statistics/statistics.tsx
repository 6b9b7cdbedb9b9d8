import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_NAMES, gameNamed } from "../../../worker/core/games/registry.ts";
import { isOneOf } from "../../../worker/core/json.ts";
import { presetNamesOf, presetSetup } from "../../../worker/core/setup.ts";
import { levelOf, nameOf } from "../../../worker/core/titles.ts";
import { dayBefore } from "../../browser/clock.ts";
import { device, deviceKeys, eraseEverything } from "../../browser/storage.ts";
import { LONGEST_COUNTED, STATISTICS_KEY, statisticsSlot, type Tally } from "../../saves/statistics.ts";
import { useText } from "../../text/language.ts";
import { Confirm } from "../../ui/confirm.tsx";
import { ScreenTitle } from "../../ui/screen.tsx";
import { useToday } from "../../ui/use-today.ts";
import { statisticsWords } from "./words.ts";
import "./statistics.css";

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

function Chart({ title, tally }: { title: string; tally: Tally }): VNode {
  const words = statisticsWords[useText().lang];
  const wins = tally.wins.slice(0, tally.wins.map(Boolean).lastIndexOf(true) + 1);
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p>{words.record(sum(wins), tally.played)}</p>
      {wins.length > 0 && (
        <table class="chart">
          <thead>
            <tr>
              <th scope="col">{words.tries}</th>
              <th scope="col">{words.wins}</th>
            </tr>
          </thead>
          <tbody>
            {wins.map((count, rank) => (
              <tr key={rank}>
                <th scope="row">{rank + 1 < LONGEST_COUNTED ? rank + 1 : `${rank + 1}+`}</th>
                <td>
                  <span style={{ width: `${(80 * count) / Math.max(...wins)}%` }} /> {count}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function whyEmpty(): "blocked" | "empty" | "unreadable" {
  if (!deviceKeys()) return "blocked";
  return device.read(STATISTICS_KEY) === undefined ? "empty" : "unreadable";
}

export function StatisticsScreen(): VNode {
  const text = useText();
  const words = statisticsWords[text.lang];
  const today = useToday();
  const [isErased, setErased] = useState(false);
  const statistics = statisticsSlot.load();
  const streak = statistics?.streak;
  const charts = GAME_NAMES.flatMap((game) =>
    [...Object.keys(gameNamed(game).presets), "custom"].flatMap((preset) => {
      const tally = statistics?.tallies[`${game}/${preset}`];
      const title = `${nameOf(game, text.lang)}, ${isOneOf(presetNamesOf(game), preset) ? levelOf(presetSetup(game, preset), text.lang) : text.names.custom}`;
      return tally ? { title, tally } : [];
    }),
  );
  const figures = [
    [words.played, sum(charts.map(({ tally }) => tally.played))],
    [words.won, sum(charts.flatMap(({ tally }) => tally.wins))],
    [words.streak, words.days(streak && streak.lastDate >= dayBefore(today) ? streak.length : 0)],
    [words.best, words.days(streak?.best ?? 0)],
  ];

  function erase(): void {
    eraseEverything();
    setErased(true);
  }

  return (
    <div class="screen">
      <ScreenTitle title={text.screens.statistics} />
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name} class="panel">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!statistics && <p>{words[whyEmpty()]}</p>}
      <div class="charts">
        {charts.map((chart) => (
          <Chart key={chart.title} {...chart} />
        ))}
      </div>
      <p class="quiet">{words.onDevice}</p>
      <Confirm
        label={words.erase}
        question={words.confirmErase}
        no={words.keep}
        yes={words.reallyErase}
        onConfirm={erase}
      />
      <p role="status">{isErased && words.erased}</p>
    </div>
  );
}

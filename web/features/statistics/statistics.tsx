import type { VNode } from "preact";
import { GAME_NAMES } from "../../../worker/core/games/registry.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { presetNamesOf, presetSetup } from "../../../worker/core/setup.ts";
import { nameOf, titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import {
  currentStreak,
  LONGEST_COUNTED,
  loadStatistics,
  STATISTICS_KEY,
  statisticsSlot,
  type Tally,
  tallyName,
  winsOf,
} from "../../saves/statistics.ts";
import { declareWords, language } from "../../text/language.ts";
import { EraseData } from "../../ui/confirm.tsx";
import { type Figure, Figures } from "../../ui/figures.tsx";
import { useClock, useWatched } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { words as uiWords } from "../../ui/words.ts";
import "./statistics.css";
import * as english from "../../../worker/core/messages/en.ts";

const words = declareWords(
  {
    onDevice: "Ces chiffres restent sur cet appareil et ne sont envoyés nulle part.",
    blocked: "Ce navigateur ne permet pas de conserver des données ici.",
    unreadable:
      "Les statistiques enregistrées sont abîmées, ou viennent d’une version plus récente. Elles sont laissées telles quelles.",
    empty: "Terminez une partie pour voir vos résultats ici.",
    played: "Parties jouées",
    won: "Parties gagnées",
    streak: "Série des jeux du jour",
    best: "Meilleure série",
    days: (days: number) => count(days, "jour"),
    record: (won: number, played: number) => `${count(won, "gagnée")} sur ${played}`,
    tries: "Essais",
    wins: "Victoires",
  },
  {
    onDevice: "These figures stay on this device and are sent nowhere.",
    blocked: "This browser does not allow saving data here.",
    unreadable: "The saved statistics are damaged, or come from a newer version. They are left as they are.",
    empty: "Finish a game to see your results here.",
    played: "Games played",
    won: "Games won",
    streak: "Daily streak",
    best: "Best streak",
    days: (days) => english.count(days, "day"),
    record: (won, played) => `${won} won out of ${played}`,
    tries: "Tries",
    wins: "Wins",
  },
);

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

interface ChartProps {
  title: string;
  tally: Tally;
  /** A puzzle has one try, so it has no bars to show. */
  isPuzzle?: true;
}

function Chart({ title, tally, isPuzzle }: ChartProps): VNode {
  const wins = tally.wins.slice(0, tally.wins.map(Boolean).lastIndexOf(true) + 1);
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p>{words().record(winsOf(tally), tally.played)}</p>
      {wins.length > 0 && !isPuzzle && (
        <table class="chart">
          <thead>
            <tr>
              <th scope="col">{words().tries}</th>
              <th scope="col">{words().wins}</th>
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

/** Every tally that there can be, in the menu's order. */
function possibleCharts(): (Omit<ChartProps, "tally"> & { name: string })[] {
  return GAME_NAMES.flatMap((game) => {
    const plain = presetNamesOf(game).map(
      (preset) => ({ kind: "ordinary", setup: presetSetup(game, preset) }) as const,
    );
    const targets = [...plain, ...plain.map((target) => ({ ...target, isPuzzle: true }) as const)];
    const custom = `${nameOf(game, language())}, ${MESSAGES[language()].names.custom}`;
    return [
      ...targets.map((target) => ({
        ...target,
        name: tallyName(target),
        title: titleOf(target, target.setup, language()),
      })),
      { name: `${game}/custom`, title: custom },
    ];
  });
}

function whyEmpty(): string {
  if (!device.keys()) return words().blocked;
  return device.read(STATISTICS_KEY) === undefined ? words().empty : words().unreadable;
}

export function Statistics(): VNode {
  useWatched(watchDevice);
  const date = useClock(today);
  const { tallies, runs, bestStreak } = loadStatistics(device);
  const charts = possibleCharts().flatMap((chart) => {
    const tally = tallies[chart.name];
    return tally ? { ...chart, tally } : [];
  });
  const figures: Figure[] = [
    [words().played, sum(charts.map(({ tally }) => tally.played))],
    [words().won, sum(charts.map(({ tally }) => winsOf(tally)))],
    [words().streak, words().days(currentStreak(runs, date))],
    [words().best, words().days(bestStreak)],
  ];

  return (
    <Screen title={uiWords().statistics} class="statistics">
      {currentVisit().arrival === "erased" && <p role="alert">{uiWords().erased}</p>}
      <div class="panel">
        <Figures figures={figures} />
      </div>
      {!statisticsSlot(device).load() && <p>{whyEmpty()}</p>}
      <div class="charts">
        {charts.map((chart) => (
          <Chart key={`${chart.name} ${chart.tally.played}`} {...chart} />
        ))}
      </div>
      <p class="quiet">{words().onDevice}</p>
      <EraseData />
    </Screen>
  );
}

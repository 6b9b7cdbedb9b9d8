import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { GAME_NAMES } from "../../../worker/core/games/registry.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { presetNamesOf, presetSetup } from "../../../worker/core/setup.ts";
import { nameOf, titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { isAppleTouch, isFramed } from "../../browser/surroundings.ts";
import { loadStatistics, STATISTICS_KEY, statisticsSlot } from "../../saves/device-statistics.ts";
import { setAsideKey } from "../../saves/slot.ts";
import { currentStreak, longestStreak, talliesOf, tallyName } from "../../saves/statistics.ts";
import { averageOf, formatBest, type Tally, winsOf } from "../../saves/tallies.ts";
import { playAgainst } from "../../table/coach/use-solver.ts";
import { gamesAwaitingCoach } from "../../table/past-games.ts";
import { coachFinishes } from "../../table/save-policy.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { declareWords, language } from "../../text/language.ts";
import { EraseData } from "../../ui/confirm.tsx";
import { type Figure, Figures } from "../../ui/figures.tsx";
import { useClock, useWatched } from "../../ui/hooks.ts";
import { Screen } from "../../ui/screen.tsx";
import { words as uiWords } from "../../ui/words.ts";
import { Copies } from "./copies.tsx";
import "./statistics.css";

const words = declareWords(
  {
    onDevice: "Ces chiffres ne sont envoyés nulle part : seul ce navigateur les a, et il peut les effacer.",
    erasedInTime: "Safari le fait après sept jours sans visite.",
    erasedInFrame: "Quand le jeu est placé dans un autre site, Safari les efface à chaque fermeture.",
    keepCopy: "Une copie, dans un petit fichier, permet de les retrouver, ici ou sur un autre appareil.",
    blocked: "Ce navigateur ne permet pas de conserver des données ici.",
    damaged:
      "Les statistiques enregistrées sont abîmées. Elles seront mises de côté à la fin de votre prochaine partie, et le compte reprendra.",
    newer:
      "Les statistiques enregistrées viennent d’une version plus récente du site. Elles sont laissées telles quelles.",
    setAside:
      "D’anciennes statistiques, abîmées, ont été mises de côté. Elles ne sont pas dans ces chiffres.",
    empty: "Terminez une partie pour voir vos résultats ici.",
    played: "Parties jouées",
    won: "Parties gagnées",
    streak: "Série des jeux du jour",
    best: "Meilleure série",
    days: (days: number) => count(days, "jour"),
    average: (tries: number) => `${count(tries, "essai")} en moyenne`,
    yourData: "Garder ou effacer mes données",
    onHomeScreen:
      "Sur iPhone et iPad, l’application ajoutée à l’écran d’accueil a ses propres statistiques, séparées de celles de Safari. Pour les y retrouver, enregistrez une copie d’un côté, et reprenez-la de l’autre.",
    record: (won: number, played: number) => `${count(won, "gagnée")} sur ${played}`,
    coach: ([beat = 0, matched = 0, trailed = 0]: number[]) =>
      `Contre le coach, sans indice : ${count(beat, "victoire")}, ${count(matched, "égalité")}, ${count(trailed, "défaite")}`,
    tries: "Essais",
    wins: "Victoires",
  },
  {
    onDevice: "These figures are sent nowhere: only this browser has them, and it may erase them.",
    erasedInTime: "Safari does so after seven days with no visit.",
    erasedInFrame: "For a game inside another site, Safari does so whenever you quit it.",
    keepCopy: "A copy, in a small file, lets you get them back, here or on another device.",
    blocked: "This browser does not allow saving data here.",
    damaged:
      "The saved statistics are damaged. They will be set aside when your next game ends, and counting will go on.",
    newer: "The saved statistics come from a newer version of the site. They are left as they are.",
    setAside: "Older statistics were damaged, and have been set aside. They are not in these figures.",
    empty: "Finish a game to see your results here.",
    played: "Games played",
    won: "Games won",
    streak: "Daily streak",
    best: "Best streak",
    days: (days) => english.count(days, "day"),
    average: (tries) => `${english.count(tries, "try", "tries")} on average`,
    yourData: "Keep or erase my data",
    onHomeScreen:
      "On an iPhone or iPad, the app on the home screen has statistics of its own, apart from Safari’s. To move them, save a copy in one, and restore it in the other.",
    record: (won, played) => `${won} won out of ${played}`,
    coach: ([beat = 0, matched = 0, trailed = 0]) =>
      `Against the coach, with no hint: ${beat} won, ${matched} drawn, ${trailed} lost`,
    tries: "Tries",
    wins: "Wins",
  },
);

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

interface ChartProps {
  title: string;
  tally: Tally;
  /** A puzzle has one try, and games with other rules cannot be compared by their tries. */
  showsTries: boolean;
}

function Chart({ title, tally, showsTries }: ChartProps): VNode {
  const average = showsTries && averageOf(tally);
  const wins = tally.wins.slice(0, tally.wins.map(Boolean).lastIndexOf(true) + 1);
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p>{words().record(winsOf(tally), tally.played)}</p>
      {average && <p>{words().average(average)}</p>}
      {tally.coach && <p class="quiet">{words().coach(tally.coach)}</p>}
      {wins.length > 0 && showsTries && (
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
                <th scope="row">{formatBest(rank + 1)}</th>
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
        showsTries: plain.includes(target),
        name: tallyName(target, target.setup),
        title: titleOf(target, target.setup, language(), today()),
      })),
      { name: `${game}/custom`, title: custom, showsTries: false },
    ];
  });
}

function whyEmpty(): string {
  if (!device.keys()) return words().blocked;
  return words()[statisticsSlot(device).problem() ?? "empty"];
}

/** The coach plays the games that their player left too soon: one at a time, and only while the figures show. */
function useLateComparisons(onCounted: () => void): void {
  useEffect(() => {
    const work = new AbortController();
    async function compareAll(): Promise<void> {
      for (const { name, record } of gamesAwaitingCoach(thisBrowser)) {
        const coach = await playAgainst(record.view, work.signal);
        if (!coach) return;
        coachFinishes(name, record.view, coach, thisBrowser);
        onCounted();
      }
    }
    compareAll();
    return () => work.abort();
  }, []);
}

export function Statistics(): VNode {
  useWatched(watchDevice);
  const date = useClock(today);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLateComparisons(redraw);
  const statistics = loadStatistics(device);
  const tallies = talliesOf(statistics);
  const charts = possibleCharts().flatMap((chart) => {
    const tally = tallies[chart.name];
    return tally ? { ...chart, tally } : [];
  });
  const figures: Figure[] = [
    [words().played, sum(charts.map(({ tally }) => tally.played))],
    [words().won, sum(charts.map(({ tally }) => winsOf(tally)))],
    [words().streak, words().days(currentStreak(statistics, date))],
    [words().best, words().days(longestStreak(statistics, date))],
  ];

  return (
    <Screen title={uiWords().statistics} class="statistics">
      {currentVisit().arrival === "erased" && charts.length === 0 && <p role="alert">{uiWords().erased}</p>}
      <div class="panel">
        <Figures figures={figures} />
      </div>
      {charts.length === 0 && <p>{whyEmpty()}</p>}
      {device.read(setAsideKey(STATISTICS_KEY, 1)) !== undefined && <p>{words().setAside}</p>}
      <div class="charts">
        {charts.map((chart) => (
          <Chart key={`${chart.name} ${chart.tally.played} ${chart.tally.coach}`} {...chart} />
        ))}
      </div>
      <details class="panel">
        <summary>{words().yourData}</summary>
        <div class="fields">
          {device.keys() && (
            <>
              <p>{`${words().onDevice} ${isFramed ? words().erasedInFrame : words().erasedInTime} ${words().keepCopy}`}</p>
              <Copies onChange={() => redraw()} />
            </>
          )}
          <EraseData />
        </div>
      </details>
      {isAppleTouch() && !isFramed && <p class="quiet">{words().onHomeScreen}</p>}
    </Screen>
  );
}

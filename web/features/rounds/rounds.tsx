import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CLASS_ROUNDS, roundScore } from "../../../worker/core/class-code.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit, go, showInstead } from "../../browser/navigation.ts";
import { watchDevice } from "../../browser/storage.ts";
import type { GameRecord } from "../../saves/records.ts";
import { type RoundsTarget, roundsOf } from "../../table/addresses.ts";
import { progressIn, wereRoundsErased } from "../../table/past-games.ts";
import { roundsOpen, roundsStartAgain } from "../../table/save-policy.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { thisBrowser } from "../../table/this-browser.ts";
import { words as tableWords } from "../../table/words.ts";
import { declareWords, language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { useWatched } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Screen } from "../../ui/screen.tsx";
import "./rounds.css";

const words = declareWords(
  {
    next: (round: number) => `Manche ${round}`,
    seeScores: "Voir mes scores",
    restart: "Tout recommencer",
    confirmRestart:
      "Effacer les scores, et revenir à la manche 1 ? Vos scores porteront la mention « rejouée » pour les manches déjà jouées ici.",
    reallyRestart: "Oui, recommencer",
    begun: (round: number) => `Une partie avec ce code est en cours sur cet appareil, à la manche ${round}.`,
    over: "Ce code a déjà été joué sur cet appareil.",
    alreadyPlayed: "Manches rejouées : ce code avait déjà été joué sur cet appareil.",
    resume: "Reprendre",
    notMe: "Ce n’était pas moi : commencer",
    lost: "perdue",
    total: "Total",
    lowestWins: "Le plus petit total l’emporte.",
  },
  {
    next: (round) => `Round ${round}`,
    seeScores: "See my scores",
    restart: "Start all over",
    confirmRestart:
      "Clear the scores, and go back to round 1? Your scores will be marked as replayed for the rounds already played here.",
    reallyRestart: "Yes, start again",
    begun: (round) => `A game with this code is under way on this device, at round ${round}.`,
    over: "This code has already been played on this device.",
    alreadyPlayed: "Replayed rounds: this code had already been played on this device.",
    resume: "Resume",
    notMe: "That was not me: start",
    lost: "lost",
    total: "Total",
    lowestWins: "The lowest total wins.",
  },
);

function ScoreCard({ records }: { records: GameRecord[] }): VNode {
  const total = records.reduce((sum, { view }) => sum + roundScore(view), 0);
  return (
    <section class="panel score-card" aria-label={words().total}>
      {records.some(({ isReplay }) => isReplay) && <p class="already-played">{words().alreadyPlayed}</p>}
      <ol>
        {records.map(({ view, isReplay }, rank) => (
          <li key={rank}>
            <small>{words().next(rank + 1)}</small> <b>{roundScore(view)}</b>{" "}
            {view.status === "lost" && <small>{words().lost}</small>}{" "}
            {isReplay && <small>{tableWords().isReplay}</small>}
          </li>
        ))}
      </ol>
      <p class="total">
        <small>{words().total}</small> <b>{total}</b>
      </p>
      <p>{words().lowestWins}</p>
    </section>
  );
}

/** It looks when it is drawn, since later rounds may be over already. */
function NextRound({ rounds, onPress }: { rounds: RoundsTarget; onPress(): void }): VNode {
  useWatched(watchDevice);
  const { rank } = progressIn(rounds, thisBrowser);
  return (
    <Button class="button primary" onPress={onPress}>
      <Live>{rank < CLASS_ROUNDS ? words().next(rank + 1) : words().seeScores}</Live>
    </Button>
  );
}

/** A class code's five rounds, in order, and then the scores. The rounds' records are all the state that there is. */
export function Rounds({ target }: { target: RoundsTarget }): VNode {
  // A finished round never shows again: its secret is on it.
  const [step, setStep] = useState(() => roundsOpen(target, currentVisit().arrival, thisBrowser));
  const { rank, records, isOffered, arrival } = step;
  const goOn = (): void => setStep(roundsOpen(target, "request", thisBrowser));
  // The next pupil may start the rounds again in another tab.
  useLayoutEffect(() => watchDevice(() => wereRoundsErased(target, thisBrowser) && showInstead(target)), []);

  const title = titleOf(target, target.setup, language(), today());
  const round = roundsOf(target)[rank];
  function startAgain(): void {
    roundsStartAgain(target, thisBrowser);
    go(target);
  }
  const restart = (label: string): VNode => (
    <Confirm
      label={label}
      question={words().confirmRestart}
      yes={words().reallyRestart}
      onConfirm={startAgain}
    />
  );

  if (isOffered) {
    return (
      <Screen title={title}>
        <div class="panel">
          <p>{round ? words().begun(rank + 1) : words().over}</p>
          <Button class="button primary" onPress={goOn}>
            {round ? words().resume : words().seeScores}
          </Button>
          {restart(words().notMe)}
        </div>
      </Screen>
    );
  }
  if (!round) {
    return (
      <Screen key="scores" title={title} class="scores">
        <ScoreCard records={records} />
        {restart(words().restart)}
      </Screen>
    );
  }
  const next = <NextRound rounds={target} onPress={goOn} />;
  const series = { next, restart: restart(words().restart), score: roundScore };
  return <TableScreen key={step} target={round} arrival={arrival} series={series} />;
}

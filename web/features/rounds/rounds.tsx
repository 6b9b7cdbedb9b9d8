import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTarget, Target } from "../../../worker/core/address.ts";
import { CLASS_ROUNDS, roundScore } from "../../../worker/core/class-code.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { currentVisit, go } from "../../browser/navigation.ts";
import { tab } from "../../browser/storage.ts";
import { isFramed } from "../../browser/surroundings.ts";
import { draftsSlot, savedGameSlot } from "../../saves/saved-game.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { declareWords, language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Screen } from "../../ui/screen.tsx";
import "./rounds.css";

const words = declareWords(
  {
    next: (round: number) => `Manche ${round}`,
    seeScores: "Voir mes scores",
    restart: "Tout recommencer",
    confirmRestart: "Effacer les scores, et revenir à la manche 1 ?",
    reallyRestart: "Oui, recommencer",
    begun: (round: number) => `Ce code a déjà été commencé dans cet onglet, jusqu’à la manche ${round}.`,
    over: "Ce code a déjà été joué dans cet onglet.",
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
    confirmRestart: "Clear the scores, and go back to round 1?",
    reallyRestart: "Yes, start again",
    begun: (round) => `This code has already been started in this tab, up to round ${round}.`,
    over: "This code has already been played in this tab.",
    resume: "Resume",
    notMe: "That was not me: start",
    lost: "lost",
    total: "Total",
    lowestWins: "The lowest total wins.",
  },
);

type RoundsTarget = Extract<Target, { kind: "rounds" }>;

function roundsOf(target: RoundsTarget): PlayTarget[] {
  return Array.from({ length: CLASS_ROUNDS }, (_, rank) => ({ ...target, kind: "round", round: rank + 1 }));
}

/** The tab's saved games are all the state that there is: the scores, and so the round to play, follow from them. */
function savedViews(target: RoundsTarget): (View | undefined)[] {
  return roundsOf(target).map((round) => savedGameSlot(tab, round).load()?.view);
}

/** From 0, and `CLASS_ROUNDS` once all are over. A finished round never shows again: its secret is on it. */
function firstUnfinished(target: RoundsTarget): number {
  const rank = savedViews(target).findIndex((view) => !view || view.status === "playing");
  return rank < 0 ? CLASS_ROUNDS : rank;
}

/**
 * Whoever types the code again may be someone else. A frame cannot tell that from a reload, so it asks too,
 * unless the round's own board can say that it was resumed.
 */
function mayBeNextPupil(target: RoundsTarget): boolean {
  const views = savedViews(target);
  if (!views.some((view) => view?.history.length)) return false;
  return isFramed ? !views[firstUnfinished(target)]?.history.length : currentVisit().arrival === "link";
}

function startAgain(target: RoundsTarget): void {
  for (const round of roundsOf(target)) {
    savedGameSlot(tab, round).save(undefined);
    draftsSlot(tab, round).save(undefined);
  }
  go(target);
}

function ScoreCard({ views }: { views: View[] }): VNode {
  return (
    <section class="panel score-card" aria-label={words().total}>
      <ol>
        {views.map((view, rank) => (
          <li key={rank}>
            <small>{words().next(rank + 1)}</small> <b>{roundScore(view)}</b>{" "}
            {view.status === "lost" && <small>{words().lost}</small>}
          </li>
        ))}
      </ol>
      <p class="total">
        <small>{words().total}</small> <b>{views.reduce((total, view) => total + roundScore(view), 0)}</b>
      </p>
      <p>{words().lowestWins}</p>
    </section>
  );
}

/** A class code's five rounds, in order, and then the scores. */
export function Rounds({ target }: { target: RoundsTarget }): VNode {
  const [rank, setRank] = useState(() => firstUnfinished(target));
  const [isOffered, setOffered] = useState(() => mayBeNextPupil(target));
  const title = titleOf(target, target.setup, language());
  const round = roundsOf(target)[rank];
  const restart = (label: string): VNode => (
    <Confirm
      label={label}
      question={words().confirmRestart}
      yes={words().reallyRestart}
      onConfirm={() => startAgain(target)}
    />
  );

  if (isOffered) {
    return (
      <Screen title={title}>
        <div class="panel">
          <p>{round ? words().begun(rank + 1) : words().over}</p>
          <Button class="button primary" onPress={() => setOffered(false)}>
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
        <ScoreCard views={savedViews(target).flatMap((view) => view ?? [])} />
        {restart(words().restart)}
      </Screen>
    );
  }
  const next = (
    <Button class="button primary" onPress={() => setRank(rank + 1)}>
      {rank + 1 < CLASS_ROUNDS ? words().next(rank + 2) : words().seeScores}
    </Button>
  );
  return <TableScreen key={rank} target={round} series={{ next, restart: restart(words().restart) }} />;
}

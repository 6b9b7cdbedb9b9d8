import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundsTarget } from "../../../worker/core/address.ts";
import { CLASS_ROUNDS, roundScore } from "../../../worker/core/class-code.ts";
import { roundsOf } from "../../../worker/core/rounds.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit, go, showInstead } from "../../browser/navigation.ts";
import { watchDevice } from "../../browser/storage.ts";
import { progressIn, wereRoundsErased } from "../../table/past-games.ts";
import { roundsOpen, roundsStartAgain } from "../../table/save-policy.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { thisBrowser } from "../../table/this-browser.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { useWatched } from "../../ui/hooks.ts";
import { Live } from "../../ui/live.tsx";
import { Screen } from "../../ui/screen.tsx";
import { ClassCard } from "./class-card.tsx";
import { LessonCard } from "./lesson-card.tsx";
import { sayWhen, words } from "./words.ts";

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

/** Five rounds in order, and then their card. The rounds' records are all the state that there is. */
export function Rounds({ target }: { target: RoundsTarget }): VNode {
  // A finished round never shows again: its secret is on it.
  const [step, setStep] = useState(() => roundsOpen(target, currentVisit().arrival, thisBrowser));
  const { rank, records, isOffered, arrival } = step;
  const goOn = (): void => setStep(roundsOpen(target, "request", thisBrowser));
  // The next pupil may start the rounds again in another tab.
  useLayoutEffect(() => watchDevice(() => wereRoundsErased(target, thisBrowser) && showInstead(target)), []);

  const title = titleOf(target, target.setup, language(), today());
  const round = roundsOf(target)[rank];
  const isClass = "classCode" in target;
  function startAgain(): void {
    roundsStartAgain(target, thisBrowser);
    go(target);
  }
  const restart = (label: string): VNode => (
    <Confirm
      label={label}
      question={isClass ? `${words().confirmRestart} ${words().willBeMarked}` : words().confirmRestart}
      yes={words().reallyRestart}
      onConfirm={startAgain}
    />
  );

  if (isOffered) {
    return (
      <Screen title={title}>
        <div class="panel">
          <p>{`${round ? words().begun(rank + 1) : words().over} ${sayWhen(records)}`}</p>
          <Button class="button primary" onPress={goOn}>
            {round ? words().resume : words().seeScores}
          </Button>
          {restart(words().notMe)}
        </div>
      </Screen>
    );
  }
  if (!round) {
    const Card = isClass ? ClassCard : LessonCard;
    return <Card title={title} records={records} restart={restart(words().restart)} />;
  }
  const next = <NextRound rounds={target} onPress={goOn} />;
  const series = { next, restart: restart(words().restart), score: roundScore };
  return <TableScreen key={step} target={round} arrival={arrival} series={series} />;
}

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import * as english from "../../worker/core/messages/en.ts";
import * as french from "../../worker/core/messages/fr.ts";
import { minutesUntilTomorrow, today } from "../browser/clock.ts";
import { offersMenu } from "../browser/navigation.ts";
import { device } from "../browser/storage.ts";
import { loadStatistics } from "../saves/device-statistics.ts";
import { scoreOf } from "../saves/saved-game.ts";
import { currentStreak, type Statistics, talliesOf, tallyName } from "../saves/statistics.ts";
import { averageOf, type Tally, winsOf } from "../saves/tallies.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Figure, Figures } from "../ui/figures.tsx";
import { useClock, useFocus, useSettling } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Live } from "../ui/live.tsx";
import { hasDayTurned } from "./addresses.ts";
import { dailiesOn, isDone, linkTarget, progressOf } from "./dailies/dailies.ts";
import { dailyName, words as dailyWords } from "./dailies/words.ts";
import { TodaysGameButton } from "./game-layout.tsx";
import type { LiveGame } from "./model.ts";
import { useSharing } from "./sharing/share-panel.tsx";
import { words as sharingWords } from "./sharing/words.ts";
import type { TableProps } from "./table-props.ts";
import { words as tableWords } from "./words.ts";

const words = declareWords(
  {
    gameOver: "Partie terminée",
    newGame: "Nouvelle partie",
    more: "Plus…",
    score: "votre score",
    wins: "parties gagnées",
    average: "essais en moyenne",
    untilNext: "avant demain",
    number: french.number,
  },
  {
    gameOver: "Game over",
    newGame: "New game",
    more: "More…",
    score: "your score",
    wins: "games won",
    average: "tries on average",
    untilNext: "until tomorrow",
    number: english.number,
  },
);

function sayDuration(minutes: number): string {
  return minutes < 60
    ? `${minutes} min`
    : `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")}`;
}

function averageFigure(tally: Tally | undefined): Figure[] {
  const average = tally && averageOf(tally);
  return average ? [[words().average, words().number(average)]] : [];
}

function EndFigures({
  target,
  mode,
  series,
  game,
  hasAverage,
  statistics,
}: EndingProps & { statistics: Statistics }): VNode {
  const [date, minutes] = [useClock(today), useClock(minutesUntilTomorrow)];
  const { view } = game;
  if (series) return <Figures figures={[[words().score, series.score(view)]]} />;
  const tally = talliesOf(statistics)[tallyName(target, view)];
  const average = hasAverage ? averageFigure(tally) : [];
  if (!mode.isDaily) {
    const wins: Figure[] = tally ? [[words().wins, `${winsOf(tally)}/${tally.played}`]] : [];
    return <Figures figures={[[words().score, scoreOf(view)], ...average, ...wins]} />;
  }
  const days = currentStreak(statistics, date);
  // Where nothing can be stored there is no streak, which is not a streak of none.
  const streak: Figure[] = device.keys() ? [[dailyWords().daysInRow(days), days]] : [];
  return <Figures figures={[...streak, ...average, [words().untilNext, sayDuration(minutes)]]} />;
}

function NextDaily({ statistics }: { statistics: Statistics }): VNode | null {
  const date = useClock(today);
  const daily = dailiesOn(date).find((one) => !isDone(progressOf(one, statistics)));
  if (!daily || !offersMenu) return null;
  return (
    <Link class="button" to={linkTarget(daily, date)}>
      <Live>{dailyName(daily)}</Live>
    </Link>
  );
}

interface EndingProps extends TableProps {
  game: LiveGame;
  /** The button that goes back over the game. */
  lookBack: ComponentChildren;
  /** Whether the average number of tries is worth showing. */
  hasAverage?: boolean;
  /** Anything more to offer, under the main action. */
  children?: ComponentChildren;
}

/**
 * One main action, a few lesser ones, and figures. The figures come last, where « Valider » was, so that
 * one tap too many does nothing. The group takes the focus, so that one Enter too many does nothing either.
 */
export function Ending(props: EndingProps): VNode {
  const { asked, target, mode, series, game, dispatch, lookBack, children } = props;
  const onStart = (): void => dispatch({ type: "start" });
  const group = useFocus<HTMLFieldSetElement>();
  const settling = useSettling();
  const sharing = useSharing(target, mode, game);
  const [isMoreOpen, setMoreOpen] = useState(false);
  const isStale = hasDayTurned(asked, target, useClock(today));
  const statistics = loadStatistics(device);

  async function shareResult(): Promise<void> {
    const delivery = await sharing.shareResult();
    // Whoever closes the system's sheet may have wanted to copy the text instead.
    if (delivery !== "shared") setMoreOpen(true);
  }

  function mainAction(): VNode {
    if (series) return series.next;
    if (isStale) return <TodaysGameButton target={asked} isMain />;
    return (
      <Button class="button primary" onPress={mode.isShared ? shareResult : onStart}>
        {mode.isShared ? sharingWords().shareResult : words().newGame}
      </Button>
    );
  }

  return (
    <fieldset ref={group} class={`controls ending ${settling}`} tabIndex={-1} aria-label={words().gameOver}>
      {mainAction()}
      {children}
      <div class="buttons">
        {lookBack}
        {mode.isDaily && <NextDaily statistics={statistics} />}
        {mode.mayShare && (
          <Button aria-haspopup="dialog" onPress={() => setMoreOpen(true)}>
            {words().more}
          </Button>
        )}
      </div>
      <EndFigures {...props} statistics={statistics} />
      {isMoreOpen && (
        <Dialog title={words().gameOver} onClose={() => setMoreOpen(false)}>
          {sharing.panel}
          {mode.isShared && !isStale && (
            <Confirm
              label={tableWords().replay}
              question={tableWords().confirmReplay}
              yes={tableWords().reallyRestart}
              onConfirm={onStart}
            />
          )}
        </Dialog>
      )}
    </fieldset>
  );
}

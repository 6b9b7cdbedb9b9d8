import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { roundScore } from "../../worker/core/class-code.ts";
import * as english from "../../worker/core/messages/en.ts";
import * as french from "../../worker/core/messages/fr.ts";
import type { View } from "../../worker/core/protocol.ts";
import { minutesUntilTomorrow, today } from "../browser/clock.ts";
import { offersMenu } from "../browser/navigation.ts";
import { device } from "../browser/storage.ts";
import { scoreOf, withDate } from "../saves/saved-game.ts";
import {
  averageOf,
  currentStreak,
  loadStatistics,
  type Statistics,
  type Tally,
  tallyNameOf,
  winsOf,
} from "../saves/statistics.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Figure, Figures } from "../ui/figures.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Live } from "../ui/live.tsx";
import { dailiesOn, isDone, linkTarget, progressOf } from "./dailies/dailies.ts";
import { dailyName, words as dailyWords } from "./dailies/words.ts";
import { TodaysGameButton } from "./game-layout.tsx";
import type { LiveGame } from "./model.ts";
import { hasDayTurned } from "./resuming.ts";
import { useSharing } from "./sharing/share-panel.tsx";
import { words as sharingWords } from "./sharing/words.ts";
import { words as tableWords } from "./words.ts";

const words = declareWords(
  {
    gameOver: "Partie terminée",
    newGame: "Nouvelle partie",
    review: "Analyser ma partie",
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
    review: "Review my game",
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

interface FiguresProps {
  target: PlayTarget;
  view: View;
  statistics: Statistics;
}

function averageFigure(tally: Tally | undefined, { given }: View): Figure[] {
  const average = tally && !given && averageOf(tally);
  return average ? [[words().average, words().number(average)]] : [];
}

function DailyFigures({ target, view, statistics }: FiguresProps): VNode {
  const [date, minutes] = [useClock(today), useClock(minutesUntilTomorrow)];
  const days = currentStreak(statistics.runs, date);
  // Where nothing can be stored there is no streak, which is not a streak of none.
  const streak: Figure[] = device.keys() ? [[dailyWords().daysInRow(days), days]] : [];
  const average = averageFigure(statistics.tallies[tallyNameOf(target, view)], view);
  return <Figures figures={[...streak, ...average, [words().untilNext, sayDuration(minutes)]]} />;
}

function GameFigures({ target, view, statistics }: FiguresProps): VNode {
  if (target.kind === "round") return <Figures figures={[[words().score, roundScore(view)]]} />;
  const tally = statistics.tallies[tallyNameOf(target, view)];
  const wins: Figure[] = tally ? [[words().wins, `${winsOf(tally)}/${tally.played}`]] : [];
  return <Figures figures={[[words().score, scoreOf(view)], ...averageFigure(tally, view), ...wins]} />;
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

interface EndingProps {
  target: PlayTarget;
  game: LiveGame;
  /** The main action of a game that is one of several. Such a game is not shared: the class is still playing it. */
  next: VNode | undefined;
  onStart(): void;
  onReview(): void;
}

/**
 * One main action, a few lesser ones, and figures. The figures come last, where « Valider » was, so that
 * one tap too many does nothing. The group takes the focus, so that one Enter too many does nothing either.
 */
export function Ending({ target, game, next, onStart, onReview }: EndingProps): VNode {
  const group = useFocus<HTMLFieldSetElement>();
  const sharing = useSharing(withDate(target, game.began), game);
  const [isMoreOpen, setMoreOpen] = useState(false);
  const isStale = hasDayTurned(target, game, useClock(today));
  const statistics = loadStatistics(device);
  const { view } = game;
  const EndFigures = target.kind === "daily" ? DailyFigures : GameFigures;

  async function shareResult(): Promise<void> {
    const delivery = await sharing.shareResult();
    if (delivery === "copied" || delivery === "byHand") setMoreOpen(true);
  }

  function mainAction(): VNode {
    if (next) return next;
    if (isStale) return <TodaysGameButton target={target} isMain />;
    const isOrdinary = target.kind === "ordinary";
    return (
      <Button class="button primary" onPress={isOrdinary ? onStart : shareResult}>
        {isOrdinary ? words().newGame : sharingWords().shareResult}
      </Button>
    );
  }

  return (
    <fieldset ref={group} class="controls ending" tabIndex={-1} aria-label={words().gameOver}>
      {mainAction()}
      <div class="buttons">
        {!view.given && view.history.length > 0 && <Button onPress={onReview}>{words().review}</Button>}
        {target.kind === "daily" && <NextDaily statistics={statistics} />}
        {!next && (
          <Button aria-haspopup="dialog" onPress={() => setMoreOpen(true)}>
            {words().more}
          </Button>
        )}
      </div>
      <EndFigures target={target} view={view} statistics={statistics} />
      {isMoreOpen && (
        <Dialog title={words().gameOver} onClose={() => setMoreOpen(false)}>
          {sharing.panel}
          {target.kind !== "ordinary" && !isStale && (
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { roundScore } from "../../worker/core/class-code.ts";
import * as english from "../../worker/core/messages/en.ts";
import * as french from "../../worker/core/messages/fr.ts";
import { minutesUntilTomorrow, today } from "../browser/clock.ts";
import { offersMenu } from "../browser/navigation.ts";
import { device } from "../browser/storage.ts";
import { scoreOf, withDate } from "../saves/saved-game.ts";
import {
  averageOf,
  currentStreak,
  loadStatistics,
  type Statistics,
  tallyName,
  winsOf,
} from "../saves/statistics.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Figure, Figures } from "../ui/figures.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Live } from "../ui/live.tsx";
import { dailiesOn, isDone, linkTarget, progressOf } from "./dailies/dailies.ts";
import { dailyName, words as dailyWords } from "./dailies/words.ts";
import type { LiveGame } from "./model.ts";
import { TodaysGameButton } from "./offer.tsx";
import { hasDayTurned } from "./resuming.ts";
import { useSharing } from "./sharing/share-panel.tsx";
import { words as sharingWords } from "./sharing/words.ts";
import { words as tableWords } from "./words.ts";

export { Review } from "./coach/review.tsx";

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

function Record({
  target,
  game: { view },
  statistics,
}: Pick<EndingProps, "target" | "game"> & { statistics: Statistics }): VNode {
  const [date, minutes] = [useClock(today), useClock(minutesUntilTomorrow)];
  const tally =
    target.kind === "round"
      ? undefined
      : statistics.tallies[tallyName("setup" in target ? target : { setup: view })];
  const average = tally && !view.given && averageOf(tally);
  const streak = currentStreak(statistics.runs, date);
  const figures: (Figure | false | 0 | undefined)[] =
    target.kind === "daily"
      ? [
          // Where nothing can be stored there is no streak, which is not a streak of none.
          device.keys() && [dailyWords().daysInRow(streak), streak],
          average && [words().average, words().number(average)],
          [words().untilNext, sayDuration(minutes)],
        ]
      : [
          [words().score, target.kind === "round" ? roundScore(view) : scoreOf(view)],
          average && [words().average, words().number(average)],
          tally && [words().wins, `${winsOf(tally)}/${tally.played}`],
        ];
  return <Figures figures={figures.flatMap((figure) => (figure ? [figure] : []))} />;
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

  async function shareResult(): Promise<void> {
    const delivery = await sharing.shareResult();
    if (delivery === "copied" || delivery === "byHand") setMoreOpen(true);
  }

  function mainAction(): VNode {
    if (next) return next;
    if (isStale) return <TodaysGameButton target={target} isMain />;
    const isFresh = target.kind === "fresh";
    return (
      <Button class="button primary" onPress={isFresh ? onStart : shareResult}>
        {isFresh ? words().newGame : sharingWords().shareResult}
      </Button>
    );
  }

  return (
    <fieldset ref={group} class="controls ending" tabIndex={-1} aria-label={words().gameOver}>
      {mainAction()}
      <div class="buttons">
        {!view.given && view.history.length > 0 && <Button onPress={onReview}>{words().review}</Button>}
        {target.kind === "daily" && !isStale && <NextDaily statistics={statistics} />}
        {!next && (
          <Button aria-haspopup="dialog" onPress={() => setMoreOpen(true)}>
            {words().more}
          </Button>
        )}
      </div>
      <Record target={target} game={game} statistics={statistics} />
      {isMoreOpen && (
        <Dialog title={words().gameOver} onClose={() => setMoreOpen(false)}>
          {sharing.panel}
          {target.kind !== "fresh" && !isStale && <Button onPress={onStart}>{tableWords().replay}</Button>}
        </Dialog>
      )}
    </fieldset>
  );
}

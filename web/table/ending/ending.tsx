import type { ComponentChildren, VNode } from "preact";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { levelOf, puzzleName } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { offersMenu } from "../../browser/navigation.ts";
import { device } from "../../browser/storage.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { useClock, useFocus, useSettling } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { hasDayTurned, ordinaryLike } from "../addresses.ts";
import { dailiesOn, isDone, linkTarget, progressOf } from "../dailies/dailies.ts";
import { dailyName } from "../dailies/words.ts";
import { TodaysGameButton } from "../game-layout.tsx";
import { type Level, levelEarned } from "../levels.ts";
import type { LiveGame } from "../model.ts";
import { ShareButton } from "../sharing/share-button.tsx";
import type { TableProps } from "../table-props.ts";
import { thisBrowser } from "../this-browser.ts";
import { words as tableWords } from "../words.ts";
import { words } from "./words.ts";

interface EndingProps extends TableProps {
  game: LiveGame;
  /** The button that goes back over the game. */
  lookBack: ComponentChildren;
}

const nameOfLevel = ({ setup, level }: Level): string =>
  level ? puzzleName(level, language()) : levelOf(setup, language());

/** The best way on, among those that leave this address. */
function linkOn({ target, mode, game }: EndingProps, date: string): [PlayTarget, string] | undefined {
  const level = game.view.status === "won" && levelEarned(target, thisBrowser);
  if (level) return [level, words().nextLevel(nameOfLevel(level))];
  if (!mode.isShared) return undefined;
  const statistics = loadStatistics(device);
  const daily = mode.isDaily && dailiesOn(date).find((one) => !isDone(progressOf(one, statistics)));
  return daily
    ? [linkTarget(daily, date), dailyName(daily)]
    : [ordinaryLike(target, game.view), tableWords().newGame];
}

function playOn(props: EndingProps, date: string): VNode | undefined {
  const { asked, target, mode, series, dispatch } = props;
  if (series) return series.next;
  if (hasDayTurned(asked, target, date)) return <TodaysGameButton target={asked} isMain />;
  // A course page stays on the game that its teacher chose.
  const [to, label] = (offersMenu && linkOn(props, date)) || [];
  if (to) {
    return (
      <Link key={label} class="button primary" to={to}>
        {label}
      </Link>
    );
  }
  if (mode.isShared) return undefined;
  return (
    <Button class="button primary" onPress={() => dispatch({ type: "start" })}>
      {tableWords().newGame}
    </Button>
  );
}

/** Three buttons at most. The group takes the focus, so that one Enter too many does nothing. */
export function Ending(props: EndingProps): VNode {
  const { target, mode, game, lookBack } = props;
  const group = useFocus<HTMLFieldSetElement>();
  const settling = useSettling();
  const main = playOn(props, useClock(today));
  return (
    <fieldset ref={group} class={`controls ending ${settling}`} tabIndex={-1} aria-label={words().gameOver}>
      {main}
      <div class="buttons">
        {lookBack}
        {mode.mayShare && <ShareButton target={target} game={game} isMain={!main} />}
      </div>
    </fieldset>
  );
}

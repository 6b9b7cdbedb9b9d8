import type { VNode } from "preact";
import type { PlayTarget } from "../../worker/core/address.ts";
import { MESSAGES } from "../../worker/core/messages/explain.ts";
import { today } from "../browser/clock.ts";
import { go } from "../browser/navigation.ts";
import { withDate } from "../saves/saved-game.ts";
import { language } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { Board } from "./board.tsx";
import type { LiveGame, TableEvent } from "./model.ts";
import { hasDayTurned } from "./resuming.ts";
import { Stage } from "./stage.tsx";
import { words } from "./words.ts";

/** Opens the address anew, which now means another day's game. */
export function TodaysGameButton({ target, isMain }: { target: PlayTarget; isMain?: boolean }): VNode {
  return (
    <Button class={isMain ? "button primary" : "button"} onPress={() => go(target)}>
      {MESSAGES[language()].names.daily}
    </Button>
  );
}

interface OfferProps {
  target: PlayTarget;
  game: LiveGame;
  dispatch(event: TableEvent): void;
}

/** Shows neither guesses nor secret until asked: the next pupil may be sitting here. */
export function Offer({ target, game, dispatch }: OfferProps): VNode {
  const group = useFocus<HTMLDivElement>();
  const isStale = hasDayTurned(target, game, useClock(today));
  const isOver = game.view.status !== "playing";
  const position = { game: game.view.game, rules: game.view.rules, history: [] };
  return (
    <Stage
      target={withDate(target, game.began)}
      position={position}
      board={<Board position={position} score="" />}
    >
      <div class="feedback">
        <p class="last-clue">{isOver ? words().alreadyOver : words().alreadyBegun}</p>
        {!isStale && <p class="quiet">{words().replayNote}</p>}
      </div>
      <div ref={group} class="actions" tabIndex={-1}>
        <Button class={isStale ? "button" : "button primary"} onPress={() => dispatch({ type: "resume" })}>
          {isOver ? words().seeResult : words().resume}
        </Button>
        {isStale ? (
          <TodaysGameButton target={target} isMain />
        ) : (
          <Button onPress={() => dispatch({ type: "start" })}>{words().replay}</Button>
        )}
      </div>
    </Stage>
  );
}

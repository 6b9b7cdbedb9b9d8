import type { VNode } from "preact";
import type { PlayTarget } from "../../worker/core/address.ts";
import { today } from "../browser/clock.ts";
import { withDate } from "../saves/saved-game.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { Board } from "./board.tsx";
import { GameLayout, TodaysGameButton } from "./game-layout.tsx";
import type { LiveGame, TableEvent } from "./model.ts";
import { hasDayTurned } from "./resuming.ts";
import { words as tableWords } from "./words.ts";

const words = declareWords(
  {
    alreadyBegun: "Cette partie a déjà été commencée sur cet appareil.",
    alreadyOver: "Cette partie a déjà été jouée sur cet appareil.",
    resume: "Reprendre",
    seeResult: "Voir le résultat",
    replayNote: "Ce n’était pas vous ? Rejouez : la partie sera marquée « rejouée », et ne comptera pas.",
  },
  {
    alreadyBegun: "This game has already been started on this device.",
    alreadyOver: "This game has already been played on this device.",
    resume: "Resume",
    seeResult: "See the result",
    replayNote: "Not you? Play again: the game will be marked as replayed, and will not count.",
  },
);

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
    <GameLayout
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
          <Button onPress={() => dispatch({ type: "start" })}>{tableWords().replay}</Button>
        )}
      </div>
    </GameLayout>
  );
}

import type { VNode } from "preact";
import { today } from "../browser/clock.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { hasDayTurned } from "./addresses.ts";
import { Board } from "./board.tsx";
import { GameLayout, TodaysGameButton } from "./game-layout.tsx";
import type { LiveGame } from "./model.ts";
import type { TableProps } from "./table-props.ts";
import { words as tableWords } from "./words.ts";

const words = declareWords(
  {
    alreadyBegun: "Cette partie a déjà été commencée sur cet appareil.",
    alreadyOver: "Cette partie a déjà été jouée sur cet appareil.",
    resume: "Reprendre",
    seeResult: "Voir le résultat",
    replayNote: "Ce n’était pas vous ? Rejouez : la partie sera marquée « rejouée », et ne comptera pas.",
    restartNote: "Ce n’était pas vous ? Vous pouvez rejouer, mais alors aucune des deux parties ne comptera.",
  },
  {
    alreadyBegun: "This game has already been started on this device.",
    alreadyOver: "This game has already been played on this device.",
    resume: "Resume",
    seeResult: "See the result",
    replayNote: "Not you? Play again: the game will be marked as replayed, and will not count.",
    restartNote: "Not you? You can play again, but then neither game will count.",
  },
);

/** Shows neither guesses nor secret until asked: the next pupil may be sitting here. */
export function Offer({
  asked,
  target,
  mode,
  game,
  series,
  dispatch,
  onLearn,
}: TableProps & { game: LiveGame }): VNode {
  const group = useFocus<HTMLDivElement>();
  const isStale = hasDayTurned(asked, target, useClock(today));
  const isOver = game.view.status !== "playing";
  const mayReplay = !isStale && mode.mayRestart;
  const position = { game: game.view.game, rules: game.view.rules, history: [] };
  return (
    <GameLayout
      target={target}
      position={position}
      onLearn={onLearn}
      board={<Board position={position} score="" />}
    >
      <div class="feedback">
        <p class="last-clue">{isOver ? words().alreadyOver : words().alreadyBegun}</p>
        {mayReplay && (
          <p class="quiet">{isOver || game.isReplay ? words().replayNote : words().restartNote}</p>
        )}
      </div>
      <div ref={group} class="actions" tabIndex={-1}>
        <Button class={mayReplay ? "button primary" : "button"} onPress={() => dispatch({ type: "resume" })}>
          {isOver ? words().seeResult : words().resume}
        </Button>
        {isStale && <TodaysGameButton target={asked} isMain />}
        {mayReplay && <Button onPress={() => dispatch({ type: "start" })}>{tableWords().replay}</Button>}
        {series?.next}
      </div>
    </GameLayout>
  );
}

import type { VNode } from "preact";
import { today } from "../browser/clock.ts";
import { hasGivenClues, isOver } from "../saves/saved-game.ts";
import { declareWords } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useClock, useFocus } from "../ui/hooks.ts";
import { hasDayTurned } from "./addresses.ts";
import { Board } from "./board.tsx";
import { GameLayout, TodaysGameButton } from "./game-layout.tsx";
import type { LiveGame } from "./model.ts";
import type { Mode } from "./modes.ts";
import type { TableProps } from "./table-props.ts";
import { words as tableWords } from "./words.ts";

const words = declareWords(
  {
    alreadyBegun: "Cette partie a déjà été commencée sur cet appareil.",
    alreadyOver: "Cette partie a déjà été jouée sur cet appareil.",
    resume: "Reprendre",
    seeResult: "Voir le résultat",
    replayNote: "Ce n’était pas vous ? Rejouez : la partie sera marquée « rejouée », et ne comptera pas.",
    freshNote:
      "Ce n’était pas vous ? Rejouez : aucun essai n’a été fait, donc la partie comptera. Les notes seront effacées.",
    newGameNote: "Si vous commencez une nouvelle partie, celle-ci ne vous sera plus proposée.",
    restartNote: "Ce n’était pas vous ? Vous pouvez rejouer, mais alors aucune des deux parties ne comptera.",
  },
  {
    alreadyBegun: "This game has already been started on this device.",
    alreadyOver: "This game has already been played on this device.",
    resume: "Resume",
    seeResult: "See the result",
    replayNote: "Not you? Play again: the game will be marked as replayed, and will not count.",
    freshNote: "Not you? Play again: no try was made, so the game will count. The notes will be erased.",
    newGameNote: "If you start a new game, this one will no longer be offered.",
    restartNote: "Not you? You can play again, but then neither game will count.",
  },
);

/** What starting again would do to the saved game. */
function sayCost(game: LiveGame, mode: Mode): string {
  if (!mode.isShared) return words().newGameNote;
  if (isOver(game) || game.isReplay) return words().replayNote;
  return hasGivenClues(game) ? words().restartNote : words().freshNote;
}

/** A saved game that may be someone else's. Of a shared secret, it shows nothing until asked. */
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
  const mayReplay = !isStale && mode.mayRestart;
  const position = mode.isShared ? { game: game.view.game, rules: game.view.rules, history: [] } : game.view;
  return (
    <GameLayout
      target={target}
      position={position}
      onLearn={onLearn}
      board={<Board position={position} score="" />}
    >
      <div class="feedback">
        <p class="last-clue">{isOver(game) ? words().alreadyOver : words().alreadyBegun}</p>
        {mayReplay && <p class="quiet">{sayCost(game, mode)}</p>}
      </div>
      <div ref={group} class="actions" tabIndex={-1}>
        <Button class={mayReplay ? "button primary" : "button"} onPress={() => dispatch({ type: "resume" })}>
          {isOver(game) ? words().seeResult : words().resume}
        </Button>
        {isStale && <TodaysGameButton target={asked} isMain />}
        {mayReplay && (
          <Button onPress={() => dispatch({ type: "start" })}>
            {mode.isShared ? tableWords().replay : tableWords().newGame}
          </Button>
        )}
        {series?.next}
      </div>
    </GameLayout>
  );
}

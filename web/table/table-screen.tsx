import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { today } from "../browser/clock.ts";
import { NavigationContext } from "../browser/navigation.ts";
import { isEmbed } from "../browser/surroundings.ts";
import { AfterGame } from "../features/on-demand.ts";
import { boardOf } from "../games/boards.ts";
import { type SavedGame, withDate } from "../saves/saved-game.ts";
import { useText } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { MenuButton } from "../ui/link.tsx";
import { History } from "./board.tsx";
import { CoachTools, type Guard } from "./coach/coach-tools.tsx";
import { Ending } from "./ending.tsx";
import { Feedback } from "./message.tsx";
import { isPastDaily } from "./opening.ts";
import { Rules } from "./rules.tsx";
import { GameHeading } from "./top-bar.tsx";
import type { GameControl } from "./use-table.ts";

export interface GameTableProps {
  target: PlayTarget;
  game: SavedGame;
  control: GameControl;
}

/** A game under way, or just over. */
export function GameTable({ target, game, control }: GameTableProps): VNode {
  const text = useText();
  const [draft, setDraft] = useState("");
  const { hasCoach } = useContext(NavigationContext).address;
  const guard = useRef<Guard>(null);
  const { view, isReplay } = game;
  const { Controls } = boardOf(view.game);
  const isPlaying = view.status === "playing";
  // Giving up would show a secret that the rest of the class is still looking for.
  const isShared = target.kind !== "fresh";

  const isStale = isPastDaily(target, game, today());
  const dated = withDate(target, game.began);

  function write(typed: string): void {
    setDraft(typed);
    control.tell(undefined);
  }

  async function submit(): Promise<void> {
    const warning = guard.current?.(draft);
    if (warning) return control.tell(warning);
    // What was typed while the reply was on its way is the next guess, and is kept.
    if (await control.guess(draft)) setDraft((current) => (current === draft ? "" : current));
  }

  function playAgain(): void {
    setDraft("");
    control.start();
  }

  return (
    <div class="play" tabIndex={-1}>
      <div class="controls">
        <GameHeading
          target={dated}
          setup={view}
          isReplay={isReplay}
          triesLeft={isPlaying ? view.triesLeft : undefined}
        />
        {isPlaying && (
          <Controls
            view={view}
            draft={draft}
            isWaiting={control.isWaiting}
            onDraft={write}
            onSubmit={submit}
            onNotice={control.tell}
          />
        )}
        <Feedback game={game} notice={control.notice} isWaiting={control.isWaiting} />
        {!isPlaying && (
          <Ending>
            <Button class="button primary" onPress={playAgain}>
              {isStale ? text.names.daily : isShared ? text.replay : text.newGame}
            </Button>
          </Ending>
        )}
        {!isPlaying && <AfterGame target={dated} game={game} />}
      </div>
      <History position={view} label={text.history} />
      <div class="extras">
        {isPlaying && (
          <div class="actions">
            {hasCoach && <CoachTools view={view} guard={guard} onHint={control.countHint} onDraft={write} />}
            {!isShared && (
              <Confirm
                label={text.giveUp}
                question={text.confirmGiveUp}
                no={text.keepPlaying}
                yes={text.reallyGiveUp}
                onConfirm={control.giveUp}
              />
            )}
            {isStale && <Button onPress={playAgain}>{text.names.daily}</Button>}
            {isEmbed && <MenuButton />}
          </div>
        )}
        <Rules setup={view} isOpen={isPlaying && (!isEmbed || view.history.length === 0)} />
      </div>
    </div>
  );
}

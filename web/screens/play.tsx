import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { boardOf } from "../boards/registry.ts";
import { NavigationContext, offersMenu } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { Ending } from "../parts/ending.tsx";
import { Feedback } from "../parts/feedback.tsx";
import { GameHeading } from "../parts/game-heading.tsx";
import { GiveUp } from "../parts/give-up.tsx";
import { History } from "../parts/history.tsx";
import { Link, TO_MENU } from "../parts/link.tsx";
import { Rules } from "../parts/rules.tsx";
import { isEmbed } from "../surroundings.ts";
import { useText } from "../text/use-text.ts";
import { type PlayTarget, useGame } from "../use-game.ts";

export function Play({ target }: { target: PlayTarget }): VNode {
  const text = useText();
  const { isRestored } = useContext(NavigationContext);
  const { game, notice, isWaiting, tell, start, guess, giveUp } = useGame(target, isRestored);
  const [draft, setDraft] = useState("");
  const { setup } = target;
  const { Controls } = boardOf(setup.game);
  const view = game?.view;
  const isPlaying = view?.status === "playing";

  function write(typed: string): void {
    setDraft(typed);
    tell(undefined);
  }

  async function submit(): Promise<void> {
    // What was typed while the reply was on its way is the next guess, and is kept.
    if (await guess(draft)) setDraft((current) => (current === draft ? "" : current));
  }

  function playAgain(): void {
    setDraft("");
    start();
  }

  return (
    <div class={isWaiting ? "play waiting" : "play"} tabIndex={-1}>
      <div class="controls">
        <GameHeading setup={setup}>
          {isPlaying && (
            <span class="chip">
              {view.triesLeft === null ? text.unlimited : text.triesLeft(view.triesLeft)}
            </span>
          )}
        </GameHeading>
        {isPlaying && (
          <Controls view={view} draft={draft} onDraft={write} onSubmit={submit} onNotice={tell} />
        )}
        <Feedback view={view} notice={notice} />
        {!view && notice && <Button onPress={start}>{text.retry}</Button>}
        {view && !isPlaying && (
          <Ending>
            <Button class="button primary" onPress={playAgain}>
              {text.newGame}
            </Button>
          </Ending>
        )}
      </div>
      <History position={view ?? { ...setup, history: [] }} />
      <div class="extras">
        {isPlaying && (
          <div class="actions">
            <GiveUp onConfirm={giveUp} />
            {isEmbed && offersMenu && (
              <Link to={TO_MENU} class="button">
                {text.menu}
              </Link>
            )}
          </div>
        )}
        <Rules setup={setup} />
      </div>
    </div>
  );
}

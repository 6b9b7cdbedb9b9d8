import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardOf, textOf } from "../games/boards.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { useText } from "../text/language.ts";
import type { Notice } from "./notice.ts";

function Status({ game: { view, hints } }: { game: SavedGame }): VNode {
  const text = useText();
  const { game, history, secret, status, triesLeft } = view;
  const { Guess, clue } = boardOf(game);
  const last = history.at(-1);
  if (secret !== undefined) {
    const loss = `${view.gaveUp ? text.gaveUp : text.lost} ${textOf(game, text).reveal(secret)}`;
    return (
      <div class={`result ${status}`}>
        <Guess guess={secret} />
        <h2>{status === "won" ? text.won(history.length) : loss}</h2>
        {hints > 0 && <p>{text.hintsUsed(hints)}</p>}
      </div>
    );
  }
  if (!last) return <p class="quiet">{textOf(game, text).opening}</p>;
  return (
    <p key={history.length} class="last-clue">
      {text.said(last.guess, clue(last, text))}
      {triesLeft !== null && <span class="unseen">. {text.triesLeft(triesLeft)}</span>}
    </p>
  );
}

const SLOW_AFTER_MS = 1000;

/** Says nothing for a quick reply, which is the usual one. */
function Waiting(): VNode | null {
  const text = useText();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? <p class="quiet">{text.sending}</p> : null;
}

interface FeedbackProps {
  game: SavedGame;
  notice: Notice | undefined;
  isWaiting: boolean;
}

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function Feedback({ game, notice, isWaiting }: FeedbackProps): VNode {
  const { view } = game;
  const text = useText();
  const last = view.status === "playing" ? view.history.at(-1) : undefined;
  // The keys make the same error twice in a row be read out twice.
  return (
    <div class="feedback">
      <div role="alert" class="error">
        <p key={notice}>{notice?.say(text)}</p>
        <p key={view.token}>{last && boardOf(view.game).penalty(last, text)}</p>
      </div>
      <div role="status">
        <Status game={game} />
        {isWaiting && <Waiting />}
      </div>
    </div>
  );
}

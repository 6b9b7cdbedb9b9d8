import type { VNode } from "preact";
import type { View } from "../../worker/core/protocol.ts";
import { boardOf, textOf } from "../boards/registry.ts";
import type { Notice } from "../notice.ts";
import { useText } from "../text/use-text.ts";

function Status({ view }: { view: View }): VNode {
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

/** Both live regions are always in the page: screen readers miss one that arrives with its text. */
export function Feedback({ view, notice }: { view: View | undefined; notice: Notice | undefined }): VNode {
  const text = useText();
  const last = view?.status === "playing" ? view.history.at(-1) : undefined;
  const error = notice?.say(text) ?? (view && last && boardOf(view.game).penalty(last, text));
  return (
    <div class="feedback">
      <div role="alert">
        {error && (
          // The key makes the same error twice in a row be read out twice.
          <p key={notice ?? view?.token} class="error">
            {error}
          </p>
        )}
      </div>
      <div role="status">
        {view ? <Status view={view} /> : !notice && <p class="quiet">{text.loading}</p>}
      </div>
    </div>
  );
}

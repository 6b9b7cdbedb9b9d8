import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Guess, gameNamed, type Row } from "../../worker/core/games/registry.ts";
import { sentenceFor } from "../../worker/core/messages/explain.ts";
import { type Wording, word } from "../../worker/core/messages/wording.ts";
import type { Position, View } from "../../worker/core/protocol.ts";
import { isFramed } from "../browser/surroundings.ts";
import { kitOf } from "../games/kits.ts";
import { triesOf } from "../saves/saved-game.ts";
import { type WrongClue, wrongClues } from "../solver/wrong-clues.ts";
import { language } from "../text/language.ts";
import { Live, sayFailure } from "../ui/live.tsx";
import { words as uiWords } from "../ui/words.ts";
import { scoresAgainst } from "./coach/sentences.ts";
import { words as coachWords } from "./coach/words.ts";
import { sayDeviceDate } from "./dailies/words.ts";
import { type LiveGame, type Notice, pendingMoves, type Table } from "./model.ts";
import type { Mode } from "./modes.ts";
import { words as puzzleWords } from "./puzzle/words.ts";
import { words } from "./words.ts";

const SLOW_AFTER_MS = 1000;

function sayRow({ game }: Position, row: Row | undefined): string {
  return row ? words().said(row.guess, kitOf(game).words().clue(row)) : "";
}

/** A sentence whose guess a translating browser must leave alone. */
export function WithGuess({ text, guess = "" }: { text: string; guess: Guess | undefined }): VNode {
  const start = text.indexOf(`${guess}`);
  return (
    <span key={text}>
      {text.slice(0, start)}
      <span translate={false}>{guess}</span>
      {text.slice(start + `${guess}`.length)}
    </span>
  );
}

/** Empty for a notice that has nothing to add to the board. */
export function sayNotice(notice: Notice, position: Position): string {
  const { game, history } = position;
  const last = history.at(-1);
  const wording: Wording<Notice> = {
    refused: ({ refusal }) => sentenceFor(refusal, language()),
    // The page has checked the date against the device's clock, so it is that clock which the server disagrees with.
    failure: ({ failure }) =>
      failure.kind === "problem" && failure.code === "invalid_date" ? sayDeviceDate() : sayFailure(failure),
    repeat: ({ rank }) => words().repeat(rank + 1),
    ruledOut: ({ guess, rank }) => words().ruledOut(guess, rank + 1, sayRow(position, history[rank])),
    outOfRange: ({ guess }) => words().outOfRange(guess),
    board: ({ sentence }) => sentence,
    played: () => (last && kitOf(game).words().penalty?.(last)) ?? "",
    // A frame resumes even when its host was opened anew, perhaps by the next pupil.
    resumed: () => (isFramed ? words().resumed : ""),
    dropped: () => words().dropped,
    erased: () => uiWords().erased,
    checkPuzzle: () => words().checkPuzzle,
    statistics: ({ saving }) => words().statistics[saving],
  };
  return word(notice, wording);
}

/** In a puzzle that was lost, the first given row that the player's guess does not fit. */
export function contradictionIn(view: View): WrongClue | undefined {
  const guess = view.given && view.history[view.given]?.guess;
  return guess ? wrongClues({ ...view, history: view.history.slice(0, view.given) }, guess)[0] : undefined;
}

function Result({ game: { view, hints, isReplay, coach }, mode }: { game: LiveGame; mode: Mode }): VNode {
  const { reveal, clue } = kitOf(view.game).words();
  const win = view.given ? words().solved : words().won(view.history.length);
  const loss = `${view.gaveUp ? words().gaveUp : words().lost} ${reveal(view.secret ?? "")}`;
  const wrong = contradictionIn(view);
  const guess = view.history.at(-1)?.guess ?? "";
  return (
    <div class={`result ${view.status}`}>
      <h2>{view.status === "won" ? win : <WithGuess text={loss} guess={view.secret} />}</h2>
      {mode.hasReview && (
        // Its line is there from the start, so that the count arrives without moving anything.
        <p class={coach ? "against-coach" : "against-coach awaited"}>
          <Live>{scoresAgainst(coach, view)}</Live>
        </p>
      )}
      {coach?.winnable !== undefined && !view.gaveUp && (
        <p>{coachWords().notSure(coach.winnable, gameNamed(view.game).countSecrets(view.rules))}</p>
      )}
      {wrong && (
        <p>
          <WithGuess
            text={words().contradicts(guess, wrong.rank + 1, clue(wrong.due), clue(wrong.said))}
            guess={guess}
          />
        </p>
      )}
      {isReplay && <p>{mode.isCounted ? words().replayNotCounted : words().replayed}</p>}
      {hints > 0 && <p>{words().hintsUsed(hints)}</p>}
      {kitOf(view.game).Explanation && view.history.length > 1 && <p class="aside">{words().tapToExplain}</p>}
    </div>
  );
}

/** Turns true only for a slow reply: a quick one, which is the usual one, is not worth a word. */
function useSlowness(awaited: unknown): boolean {
  const [slow, setSlow] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(awaited), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [awaited]);
  return awaited !== undefined && slow === awaited;
}

interface MessageProps {
  table: Table;
  mode: Mode;
  position: Position;
  isPuzzle: boolean;
  tip: string | undefined;
  /** A hint, which takes the place of the last clue. */
  children: ComponentChildren;
}

/** One message, about the last thing that happened. Both live regions are always in the page. */
export function Message({ table, mode, position, isPuzzle, tip, children: hint }: MessageProps): VNode {
  const isSlow = useSlowness(pendingMoves(table)[0]);
  const { notice } = table;
  const alert = notice ? sayNotice(notice, position) : "";
  // What a guess has cost stands beside its clue. Any other notice takes the clue's place.
  const isAlone = alert !== "" && notice?.reason !== "played";
  const isCalm = notice?.reason === "resumed" || notice?.reason === "erased";

  function status(): ComponentChildren {
    if (table.phase === "over") return <Result game={table.game} mode={mode} />;
    const view = "game" in table ? table.game.view : undefined;
    const line =
      (isSlow && words().sending) || tip || (isPuzzle && table.phase === "starting" && puzzleWords().drawing);
    if (line) return <p key={line}>{line}</p>;
    if (isAlone || hint) return null;
    if (!view || triesOf(view).used === 0) {
      const kit = kitOf(position.game);
      const firstLine = (isPuzzle && kit.puzzle?.words().firstLine) || kit.words().firstLine(position.rules);
      return <p key={firstLine}>{firstLine}</p>;
    }
    const last = view.history.at(-1);
    const { meaning } = kitOf(view.game).words();
    const left = view.triesLeft === null ? "" : `. ${words().triesLeft(view.triesLeft)}`;
    return (
      <p key={view.token} class={meaning ? "last-clue long" : "last-clue"}>
        <WithGuess
          text={last && meaning ? words().said(last.guess, meaning(last)) : sayRow(view, last)}
          guess={last?.guess}
        />
        <span class="unseen">{left}</span>
      </p>
    );
  }

  return (
    // A keyboard must be able to scroll a long message.
    <div class="feedback" tabIndex={table.phase === "over" || hint ? 0 : undefined}>
      <div role="status">
        {status()}
        <div hidden={isAlone}>{hint}</div>
      </div>
      <div role="alert" class={isCalm ? "quiet" : "error"}>
        {/* The key makes the same error twice in a row be read out twice. */}
        {alert && (isAlone || table.phase !== "over") && (
          <p key={notice}>
            <Live>{alert}</Live>
          </p>
        )}
      </div>
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Row } from "../../worker/core/games/registry.ts";
import { sentenceFor } from "../../worker/core/messages/explain.ts";
import { type Wording, word } from "../../worker/core/messages/wording.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { isFramed } from "../browser/surroundings.ts";
import { kitOf } from "../games/kits.ts";
import { language } from "../text/language.ts";
import { Live, sayFailure } from "../ui/live.tsx";
import { words as uiWords } from "../ui/words.ts";
import { sayDeviceDate } from "./dailies/words.ts";
import { type Notice, pendingMoves, type Table } from "./model.ts";
import { words } from "./words.ts";

const SLOW_AFTER_MS = 1000;

export function sayRow({ game }: Position, row: Row | undefined): string {
  const kit = kitOf(game);
  return row ? words().said(kit.spell(row.guess), kit.words().clue(row)) : "";
}

/** A sentence whose guess a translating browser must leave alone. */
export function WithGuess({ text, guess }: { text: string; guess: string }): VNode {
  const start = text.indexOf(guess);
  return (
    <span key={text}>
      {text.slice(0, start)}
      <span translate={false}>{guess}</span>
      {text.slice(start + guess.length)}
    </span>
  );
}

/** Empty for a notice that has nothing to add to the board. */
function sayNotice(notice: Notice, position: Position): string {
  const { game, history } = position;
  const last = history.at(-1);
  const { spell } = kitOf(game);
  const wording: Wording<Notice> = {
    refused: ({ refusal }) => sentenceFor(refusal, language()),
    // The page has checked the date against the device's clock, so it is that clock which the server disagrees with.
    failure: ({ failure }) =>
      failure.kind === "problem" && failure.code === "invalid_date" ? sayDeviceDate() : sayFailure(failure),
    repeat: ({ rank }) => words().repeat(rank + 1),
    ruledOut: ({ guess, rank }) => words().ruledOut(spell(guess), rank + 1, sayRow(position, history[rank])),
    outOfRange: ({ guess }) => words().outOfRange(spell(guess)),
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

/** Turns true only for a slow reply: a quick one, which is the usual one, is not worth a word. */
function useSlowness(awaited: unknown): boolean {
  const [slow, setSlow] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(awaited), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [awaited]);
  return awaited !== undefined && slow === awaited;
}

/** What a screen has to say, from the most pressing. */
export interface Sayings {
  result: VNode | undefined;
  tip: string | undefined;
  hint: VNode | undefined;
  /** When there is nothing else: what to do, or the last clue. */
  usual: VNode;
}

/** One message, about the last thing that happened. Both live regions are always in the page. */
export function Message(props: Sayings & { table: Table; position: Position }): VNode {
  const { table, position, result, tip, hint, usual } = props;
  const isSlow = useSlowness(pendingMoves(table)[0]);
  const { notice } = table;
  const alert = notice ? sayNotice(notice, position) : "";
  // What a guess has cost stands beside its clue. Any other notice takes the clue's place.
  const isAlone = alert !== "" && notice?.reason !== "played";
  const isCalm = notice?.reason === "resumed" || notice?.reason === "erased";

  function status(): ComponentChildren {
    if (result) return result;
    const line = isSlow ? words().sending : tip;
    if (line) return <p key={line}>{line}</p>;
    return isAlone || hint ? null : usual;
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Row } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { boardOf } from "../../games/boards.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { Question } from "./question.tsx";
import { SecretCheck } from "./secret-check.tsx";
import { reverseWords } from "./words.ts";

interface ConflictProps {
  position: Position;
  rows: number[];
  onMend(history: Row[]): void;
}

function Suspects({
  position,
  rows,
  onPick,
}: Omit<ConflictProps, "onMend"> & { onPick(row: number): void }): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const heading = useFocus<HTMLHeadingElement>();
  const { Guess, clue } = boardOf(position.game);
  return (
    <>
      <h2 ref={heading} class="error" tabIndex={-1}>
        {words.conflict(rows.map((row) => row + 1))}
      </h2>
      {position.history.map(
        (entry, row) =>
          rows.includes(row) && (
            <p key={row} class="guess-line suspect">
              <Guess guess={entry.guess} /> {clue(entry, text)}
              <Button onPress={() => onPick(row)}>{words.correct(row + 1)}</Button>
            </p>
          ),
      )}
    </>
  );
}

/** Names the rows that cannot all be true, and lets the player correct one. The other rows stay. */
export function Conflict({ position, rows, onMend }: ConflictProps): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const [chosen, setChosen] = useState<number>();
  // A row that is impossible by itself leaves nothing to choose from.
  const isAlone = rows.length === 1;
  const picked = (isAlone ? rows[0] : chosen) ?? -1;
  const { history } = position;
  const entry = history[picked];
  if (!entry) {
    return (
      <>
        <Suspects position={position} rows={rows} onPick={setChosen} />
        <SecretCheck position={position} onMend={onMend} />
      </>
    );
  }

  function correct(corrected: Row): void {
    setChosen(undefined);
    onMend(history.map((old, row) => (row === picked ? corrected : old)));
  }

  const before = { ...position, history: history.slice(0, picked) };
  return (
    <>
      <Question position={before} title={words.correcting(picked + 1)} guess={entry.guess} onClue={correct}>
        {isAlone && (
          <p class="error" role="alert">
            {words.impossible(boardOf(position.game).clue(entry, text))}
          </p>
        )}
      </Question>
      {isAlone ? (
        <SecretCheck position={position} onMend={onMend} />
      ) : (
        <Button onPress={() => setChosen(undefined)}>{words.cancel}</Button>
      )}
    </>
  );
}

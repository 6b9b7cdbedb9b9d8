import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Guess, gameNamed, type Row } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { tab } from "../../browser/storage.ts";
import { kitOf } from "../../games/kits.ts";
import { reverseGameSlot } from "../../saves/reverse-game.ts";
import { Board } from "../../table/board.tsx";
import { Thinking } from "../../table/coach/thinking.tsx";
import { useSolver } from "../../table/coach/use-solver.ts";
import { GameLayout } from "../../table/game-layout.tsx";
import { WithGuess } from "../../table/message.tsx";
import { words as tableWords } from "../../table/words.ts";
import { Button } from "../../ui/button.tsx";
import { useFocus, useSettling } from "../../ui/hooks.ts";
import { Conflict, SecretCheck } from "./conflict.tsx";
import { words } from "./words.ts";
import "./reverse.css";

/** A row that is being put right: a clue that the player picked out of a conflict, or one that cannot be. */
type Correction = { rank: number; row: Row; isImpossible?: true };

/** A row that is impossible by itself leaves the player nothing to choose from. */
function loneCulprit([rank, other]: number[], history: Row[]): Correction | undefined {
  if (rank === undefined || other !== undefined) return undefined;
  return { rank, row: history[rank] as Row, isImpossible: true };
}

/** What the computer says. It takes the focus, so that a screen reader reads it and Tab leads to the clues. */
function Saying({ children }: { children: ComponentChildren }): VNode {
  const box = useFocus<HTMLDivElement>();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={box} class="feedback saying" tabIndex={0}>
      {children}
    </div>
  );
}

/** It comes where the clues' buttons were. */
function Again({ onPress }: { onPress(): void }): VNode {
  return (
    <div class={`controls ${useSettling()}`}>
      <Button class="button primary" onPress={onPress}>
        {words().newGame}
      </Button>
    </div>
  );
}

interface QuestionProps {
  /** The rows that come before this one. */
  position: Position;
  title: string;
  guess: Guess;
  said?: Row;
  onClue(row: Row): void;
  children: ComponentChildren;
}

/** One of the computer's guesses, waiting for its clue. */
function Question({ position, title, guess, said, onClue, children }: QuestionProps): VNode {
  const { ClueForm, spell } = kitOf(position.game);
  return (
    <>
      <Saying>
        <h2>
          {title} <span translate={false}>{spell(guess)}</span>
        </h2>
        {children}
      </Saying>
      <div class="controls">
        <ClueForm position={position} guess={guess} said={said} onClue={onClue} />
      </div>
    </>
  );
}

/** The player thinks of a secret and gives the clues. The server has no part in it. */
export function Reverse({ setup }: { setup: Setup }): VNode {
  const { game, rules } = setup;
  const slot = reverseGameSlot(tab, setup);
  const [history, setHistory] = useState(() => {
    // A link starts a new game, which a reload must find even before its first clue.
    if (currentVisit().arrival === "link") slot.save(undefined);
    return slot.load()?.history ?? [];
  });
  const [picked, setPicked] = useState<Correction>();
  const position = { ...setup, history };
  /** The rows as a correction would leave them. They replace the others only once the solver finds it possible. */
  const [tried, setTried] = useState<Row[]>();
  const { solution, ...waiting } = useSolver("takeTurn", { ...setup, history: tried ?? history });
  const turn = tried ? undefined : solution;
  const kit = kitOf(game);

  function change(rows: Row[]): void {
    setPicked(undefined);
    setHistory(rows);
    slot.save({ history: rows });
  }

  /** The guesses after a wrong clue were made because of it, so they go, and their tries come back. */
  function give(rank: number, row: Row): void {
    const old = history[rank];
    if (!gameNamed(game).hasClue(row)) setPicked({ rank, row, isImpossible: true });
    else if (old && gameNamed(game).isSameClue(old, row)) setPicked(undefined);
    else (old ? setTried : change)([...history.slice(0, rank), row]);
  }

  useLayoutEffect(() => {
    if (!tried || !solution) return;
    const impossible = solution.kind === "conflict" && loneCulprit(solution.ranks, tried);
    if (impossible) setPicked(impossible);
    else change(tried);
    setTried(undefined);
  }, [solution]);

  const conflict = turn?.kind === "conflict" ? turn.ranks : [];
  const correction = picked ?? loneCulprit(conflict, history);
  const shown = correction ? { ...setup, history: history.slice(0, correction.rank) } : position;
  const guess = correction?.row.guess ?? (turn?.kind === "guess" ? turn.guess : undefined);
  const again = <Again onPress={() => change([])} />;

  function side(): VNode {
    if (correction) {
      const { rank, row, isImpossible } = correction;
      return (
        <Question
          key={`correct ${rank}`}
          position={shown}
          title={words().correcting(rank + 1)}
          guess={row.guess}
          said={row}
          onClue={(mended) => give(rank, mended)}
        >
          {isImpossible && (
            <p key={row} class="error" role="alert">
              {words().impossible((kit.reverse ?? kit.words()).clue(row))}
            </p>
          )}
          {conflict.length > 1 && <Button onPress={() => setPicked(undefined)}>{words().cancel}</Button>}
        </Question>
      );
    }
    switch (turn?.kind) {
      case undefined:
        return (
          <div class="feedback waiting">
            <Thinking {...waiting} />
          </div>
        );
      case "guess":
        return (
          <Question
            key={history.length}
            position={position}
            title={words().iGuess}
            guess={turn.guess}
            onClue={(row) => give(history.length, row)}
          >
            <p>{history.length === 0 ? kitOf(game).words().thinkOf(rules) : words().left(turn.count)}</p>
          </Question>
        );
      case "conflict":
        return (
          <Saying key="conflict">
            <Conflict ranks={turn.ranks} onPick={(rank) => setPicked({ rank, row: history[rank] as Row })} />
            <SecretCheck position={position} label={words().orSecret} onMend={give} />
          </Saying>
        );
      case "outOfTries":
        return (
          <Saying key="out">
            <h2>{words().outOfTries}</h2>
            <SecretCheck
              position={position}
              label={words().yourSecret}
              beforehand={words().winIfTrue}
              onMend={give}
            />
            {again}
            <p class="closing quiet">{words().wereLeft(turn.count)}</p>
          </Saying>
        );
      case "found":
        return (
          <Saying key="found">
            <h2 class="won">{words().found(history.length)}</h2>
            {again}
            <p class="closing quiet">
              <WithGuess text={kit.words().reveal(turn.guess)} guess={kit.spell(turn.guess)} />
            </p>
          </Saying>
        );
    }
  }

  const secret = turn?.kind === "found" ? turn.guess : undefined;
  const isAsking = guess !== undefined || !turn;
  const board = (
    <Board
      position={shown}
      rows={kit.reverse?.rows(shown)}
      secret={secret}
      score={secret === undefined ? undefined : `${history.length}/${rules.tries ?? "∞"}`}
      current={isAsking && (guess === undefined ? <kit.Blank rules={rules} /> : <kit.Guess guess={guess} />)}
      marked={correction ? [] : conflict}
    />
  );
  const options = (close: () => void): ComponentChildren =>
    history.length > 0 &&
    [
      { label: words().undo, rows: history.slice(0, -1) },
      { label: tableWords().restart, rows: [] },
    ].map(({ label, rows }) => (
      <Button
        key={label}
        onPress={() => {
          close();
          change(rows);
        }}
      >
        {label}
      </Button>
    ));
  return (
    <GameLayout
      target={{ kind: "reverse", setup }}
      position={shown}
      class={secret === undefined ? "reverse" : "reverse victory"}
      help={[kitOf(game).words().thinkOf(rules), words().help]}
      options={options}
      board={board}
    >
      {side()}
    </GameLayout>
  );
}

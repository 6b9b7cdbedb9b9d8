import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { formatTarget } from "../../../worker/core/address.ts";
import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import { gameNamed, type Row } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { isHistory } from "../../../worker/core/read-view.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { levelOf } from "../../../worker/core/titles.ts";
import { announceReady } from "../../browser/host.ts";
import { NavigationContext, offersMenu } from "../../browser/navigation.ts";
import { type Slot, slotIn, tab } from "../../browser/storage.ts";
import { isEmbed } from "../../browser/surroundings.ts";
import { boardOf, textOf } from "../../games/boards.ts";
import { Code } from "../../games/mastermind/pegs.tsx";
import type { Turn } from "../../solver/reverse.ts";
import { History } from "../../table/board.tsx";
import { Thinking } from "../../table/coach/thinking.tsx";
import { useSolver } from "../../table/coach/use-solver.ts";
import { Ending } from "../../table/ending.tsx";
import { Rules } from "../../table/rules.tsx";
import { GameHeading } from "../../table/top-bar.tsx";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Link, MenuButton } from "../../ui/link.tsx";
import { Conflict } from "./conflict.tsx";
import { Question } from "./question.tsx";
import { reverseWords } from "./words.ts";
import "./reverse.css";

function slotOf(setup: Setup): Slot<{ history: Row[] }> {
  return slotIn(tab, `game:${formatTarget({ kind: "reverse", setup })}`, {
    version: 1,
    read: ({ history }) => (isHistory(history, setup) ? { history } : undefined),
  });
}

interface TurnProps {
  turn: Turn;
  position: Position;
  onHistory(history: Row[]): void;
}

function ComputerTurn({ turn, position, onHistory }: TurnProps): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const { game, history } = position;
  const { Guess } = boardOf(game);
  if (turn.kind === "conflict") return <Conflict position={position} rows={turn.rows} onMend={onHistory} />;
  if (turn.kind === "guess") {
    return (
      <Question
        position={position}
        title={words.iGuess}
        guess={turn.guess}
        onClue={(entry) => onHistory([...history, entry])}
      >
        <p class="quiet">{words.left(turn.count)}</p>
      </Question>
    );
  }
  return (
    <>
      <div class="result won" role="alert">
        {turn.kind === "found" && <Guess guess={turn.guess} />}
        <h2>{turn.kind === "found" ? words.found(history.length) : words.outOfTries(turn.count)}</h2>
      </div>
      <Ending>
        <Button class="button primary" onPress={() => onHistory([])}>
          {text.newGame}
        </Button>
      </Ending>
    </>
  );
}

function OtherRules({ setup: { game } }: { setup: Setup }): VNode {
  const text = useText();
  return (
    <fieldset class="actions">
      <legend>{reverseWords[text.lang].otherRules}</legend>
      {Object.entries(gameNamed(game).presets).map(([preset, rules]) => (
        <Link key={preset} class="button" to={{ target: { kind: "reverse", setup: { game, rules } } }}>
          {levelOf({ game, rules }, text.lang)}
        </Link>
      ))}
    </fieldset>
  );
}

/** The player thinks of a secret and gives the clues. The server has no part in it. */
export function Reverse({ setup }: { setup: Setup }): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const { isRestored } = useContext(NavigationContext);
  const [history, setHistory] = useState(() => (isRestored && slotOf(setup).load()?.history) || []);
  const position = { ...setup, history };
  const solving = useSolver("takeTurn", position);
  const turn = solving.answer;
  const { game, rules } = setup;
  // A last clue that is impossible by itself is refused, so it is not shown as played.
  const isRefused = turn?.kind === "conflict" && turn.rows[0] === history.length - 1;
  const accepted = isRefused ? history.slice(0, -1) : history;
  const triesLeft = rules.tries === null ? null : rules.tries - accepted.length;

  useEffect(announceReady, []);
  useEffect(() => slotOf(setup).save({ history }), [history]);
  const { score, isSameClue } = gameNamed(game);
  const wins = (row: Row): boolean =>
    score([row.guess], row.guess, rules).every((won) => isSameClue(won, row));
  const untilFound = (rows: Row[]): Row[] => rows.slice(0, rows.findIndex(wins) + 1 || undefined);
  const change = (next: Row[]): void => setHistory(untilFound(next));

  return (
    <div class="play reverse">
      <div class="controls">
        <GameHeading
          target={{ kind: "reverse", setup }}
          setup={setup}
          triesLeft={turn?.kind === "found" ? undefined : triesLeft}
        />
        {history.length === 0 && (
          <p class="guess-line">
            {words.think[game](textOf(game, text).summary(rules))}{" "}
            {"colors" in rules && <Code guess={paletteOf(rules)} />}
          </p>
        )}
        {turn ? (
          <ComputerTurn turn={turn} position={position} onHistory={change} />
        ) : (
          <Thinking solving={solving} />
        )}
      </div>
      <History position={{ ...setup, history: accepted }} label={words.history} />
      <div class="extras">
        <div class="actions">
          {history.length > 0 && <Button onPress={() => change(history.slice(0, -1))}>{words.undo}</Button>}
          {history.length === 0 && offersMenu && <OtherRules setup={setup} />}
          {isEmbed && <MenuButton />}
        </div>
        <Rules setup={setup} isOpen={false} />
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { puzzleName } from "../../worker/core/titles.ts";
import { today } from "../browser/clock.ts";
import { go } from "../browser/navigation.ts";
import { kitOf } from "../games/kits.ts";
import { isBegun, scoreOf, triesOf } from "../saves/saved-game.ts";
import { language } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { useClock } from "../ui/hooks.ts";
import { Tick } from "../ui/tick.tsx";
import { words as uiWords } from "../ui/words.ts";
import { hasDayTurned } from "./addresses.ts";
import { Board, rowsInView } from "./board.tsx";
import { Review } from "./coach/review.tsx";
import { useHint } from "./coach/use-hint.tsx";
import { Ending } from "./ending.tsx";
import { ExplainedRow } from "./explained-row.tsx";
import { GameLayout, TodaysGameButton } from "./game-layout.tsx";
import { contradictionIn, Message } from "./message.tsx";
import { inputOf, pendingMoves, type Table, type TableEvent } from "./model.ts";
import { SolutionScreen } from "./puzzle/solution-screen.tsx";
import { usePuzzle } from "./puzzle/use-puzzle.ts";
import { usePuzzleHint } from "./puzzle/use-puzzle-hint.tsx";
import type { TableProps } from "./table-props.ts";
import { words } from "./words.ts";

interface GameScreenProps extends TableProps {
  table: Table;
  setup: Setup;
}

function Options(props: GameScreenProps & { close(): void }): VNode {
  const { asked, target, mode, table, dispatch, series, close } = props;
  const game = table.phase === "playing" || table.phase === "sending" ? table.game : undefined;
  const closing = (event: TableEvent) => (): void => {
    close();
    dispatch(event);
  };
  const mayRestart =
    mode.mayRestart && game && triesOf(game.view).used > 0 && !hasDayTurned(asked, target, today());
  const restart = mayRestart && (
    <Confirm
      label={words().restart}
      question={mode.isShared ? words().confirmReplay : words().confirmRestart}
      yes={words().reallyRestart}
      onConfirm={closing({ type: "start" })}
    />
  );
  return (
    <>
      {mode.hasWarning && table.phase !== "over" && (
        <Tick
          label={words().warnMe}
          isChecked={inputOf(table).warns}
          onChange={(warns) => dispatch({ type: "warn", warns })}
        />
      )}
      {game && mode.mayGiveUp && (
        <Confirm
          label={words().giveUp}
          question={words().confirmGiveUp}
          yes={words().reallyGiveUp}
          onConfirm={closing({ type: "giveUp" })}
        />
      )}
      {restart}
      {series?.restart}
    </>
  );
}

/** Draws a table from its empty board to its ending. */
export function GameScreen(props: GameScreenProps): VNode {
  const { asked, target, mode, table, setup, dispatch } = props;
  const game = "game" in table ? table.game : undefined;
  const isOver = table.phase === "over";
  const isPuzzle = "isPuzzle" in target;
  // How many rows a puzzle has is known only with the reply.
  const emptyBoard = useMemo(
    (): Position => ({
      game: setup.game,
      rules: { ...setup.rules, ...(isPuzzle && { tries: 1 }) },
      history: [],
    }),
    [],
  );
  const position = game?.view ?? emptyBoard;
  const kit = kitOf(setup.game);
  const { drafts, notes } = inputOf(table);
  const [sent] = pendingMoves(table);

  const input = kit.useInput({
    position,
    isPuzzle,
    isOpen: !isOver,
    draft: drafts[0] ?? "",
    sent: sent?.kind === "guess" ? String(sent.guess) : undefined,
    notes,
    onDraft: (draft) => dispatch({ type: "write", draft }),
    onNotes: (notes) => dispatch({ type: "note", notes }),
    onSubmit: () => dispatch({ type: "submit" }),
    onRefusal: (refusal) => dispatch({ type: "tell", notice: { reason: "refused", refusal } }),
    onComplaint: (sentence) => dispatch({ type: "tell", notice: { reason: "board", sentence } }),
  });
  useLayoutEffect(() => {
    if (!isOver) input.focus();
  }, [isOver]);
  const date = useClock(today);
  const isStale = game !== undefined && hasDayTurned(asked, target, date);
  // A board that was left untouched overnight has nothing to lose.
  useLayoutEffect(() => {
    if (isStale && table.phase === "playing" && !isBegun(game) && !drafts[0]) go(asked);
  }, [isStale]);
  const puzzle = usePuzzle(game?.view);
  const puzzleKit = isPuzzle ? kit.puzzle : undefined;
  const [coachHint, puzzleHint] = [
    useHint(table, dispatch, input.focus),
    usePuzzleHint(table, puzzle, dispatch),
  ];
  const hint = isPuzzle ? puzzleHint : coachHint;
  const [isReviewed, setReviewed] = useState(false);
  const [explained, setExplained] = useState<number>();

  const layout = {
    target,
    position,
    isReplay: game?.isReplay,
    onLearn: props.onLearn,
    help: puzzleKit?.words().help,
    options: (close: () => void) => <Options {...props} close={close} />,
  };
  const rowsWithGrid = puzzleKit && rowsInView(position.rules) + puzzleKit.gridRows(position.rules);
  if (table.phase === "over" && isReviewed) {
    const onClose = (): void => setReviewed(false);
    return puzzle && puzzleKit ? (
      <SolutionScreen
        layout={{ ...layout, rowsInView: rowsWithGrid }}
        kit={puzzleKit}
        puzzle={puzzle}
        onClose={onClose}
      />
    ) : (
      <Review layout={layout} view={table.game.view} onClose={onClose} />
    );
  }

  const objected = table.notice && "rank" in table.notice ? table.notice : game && contradictionIn(game.view);
  const pointedAt = objected?.rank ?? input.pointedAt;
  const explaining = {
    label: (rank: number) => words().explainRow(rank + 1),
    pick: setExplained,
    isTabbed: true,
  };
  const board = (
    <Board
      position={position}
      secret={game?.view.secret}
      score={game && isOver ? scoreOf(game.view) : undefined}
      current={!isOver && input.draftRow}
      isAsking
      rows={isOver ? undefined : input.pastRows}
      rowAction={isOver ? kit.Explanation && explaining : input.pastRow}
      marked={pointedAt === undefined ? hint.thought?.ranks : [pointedAt]}
      below={!isOver && game && (hint.thought?.grid ?? input.grid)}
      label={puzzle?.solution && puzzleName(puzzle.solution.level, language())}
    />
  );
  const outcome = game?.view.status === "won" ? "ended victory" : "ended";
  return (
    <GameLayout
      {...layout}
      class={isOver ? outcome : isPuzzle ? "puzzle" : ""}
      rowsInView={isOver ? undefined : rowsWithGrid}
      board={board}
    >
      <Message table={table} mode={mode} position={position} isPuzzle={isPuzzle} tip={input.tip}>
        {hint.shown}
      </Message>
      {table.phase === "over" && explained !== undefined && (
        <ExplainedRow view={table.game.view} rank={explained} onClose={() => setExplained(undefined)} />
      )}
      {table.phase === "over" ? (
        <Ending {...props} game={table.game} onReview={() => setReviewed(true)} />
      ) : (
        <div class="controls">
          {table.phase === "failed" && (
            <Button onPress={() => dispatch({ type: "start" })}>{words().retry}</Button>
          )}
          {isStale && <TodaysGameButton target={asked} />}
          {input.keys}
          <div class="buttons">
            {mode.hasHints && <Button onPress={hint.ask}>{words().hint}</Button>}
            {input.tools}
            <Button class="button primary" onPress={input.submit}>
              {uiWords().submit}
            </Button>
          </div>
        </div>
      )}
    </GameLayout>
  );
}

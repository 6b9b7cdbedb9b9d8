import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameName } from "../../worker/core/games/registry.ts";
import type { Position } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { today } from "../browser/clock.ts";
import { go } from "../browser/navigation.ts";
import type { Input, InputProps } from "../games/kit.ts";
import { kitOf } from "../games/kits.ts";
import { isBegun } from "../saves/saved-game.ts";
import { Button } from "../ui/button.tsx";
import { useClock } from "../ui/hooks.ts";
import { words as uiWords } from "../ui/words.ts";
import { hasDayTurned } from "./addresses.ts";
import type { BoardProps } from "./board.tsx";
import { BoardWithKeys } from "./board-with-keys.tsx";
import { ExplainedRow } from "./explained-row.tsx";
import { type Layout, TodaysGameButton } from "./game-layout.tsx";
import { Message, type Sayings } from "./message.tsx";
import { gameOf, inputOf, pendingMoves, type Table } from "./model.ts";
import { Options } from "./options.tsx";
import type { ScreenProps, TableProps } from "./table-props.ts";
import { words } from "./words.ts";

// What the screens of a game and of a puzzle have in common.

/** Until the server has replied, the board is empty and has the rules of `setup`. */
export function usePosition(table: Table, { game, rules }: Setup): Position {
  const emptyBoard = useMemo((): Position => ({ game, rules, history: [] }), []);
  return gameOf(table)?.view ?? emptyBoard;
}

/** Ties a game's keys to the table. */
export function inputPropsOf({ table, dispatch }: ScreenProps, position: Position): InputProps<GameName> {
  const { drafts, notes } = inputOf(table);
  const [sent] = pendingMoves(table);
  return {
    position,
    isOpen: table.phase !== "over",
    draft: drafts[0] ?? "",
    sent: sent?.kind === "guess" ? String(sent.guess) : undefined,
    notes,
    onDraft: (draft) => dispatch({ type: "write", draft }),
    onNotes: (notes) => dispatch({ type: "note", notes }),
    onSubmit: () => dispatch({ type: "submit" }),
    onRefusal: (refusal) => dispatch({ type: "tell", notice: { reason: "refused", refusal } }),
    onComplaint: (sentence) => dispatch({ type: "tell", notice: { reason: "board", sentence } }),
  };
}

/** The bar above a table, which stays the same over its review or its solution. */
export function layoutOf(props: TableProps & { table: Table }, position: Position): Layout {
  return {
    target: props.target,
    position,
    isReplay: gameOf(props.table)?.isReplay,
    onLearn: props.onLearn,
    options: (close) => <Options {...props} close={close} />,
  };
}

/** Whether this is a daily whose day has gone by. */
function useStaleness({ asked, target, table }: ScreenProps): boolean {
  const date = useClock(today);
  const isStale = gameOf(table) !== undefined && hasDayTurned(asked, target, date);
  const isUntouched = table.phase === "playing" && !isBegun(table.game) && !table.game.drafts[0];
  // A board that was left untouched overnight has nothing to lose.
  useLayoutEffect(() => {
    if (isStale && isUntouched) go(asked);
  }, [isStale]);
  return isStale;
}

interface TableLayoutProps extends ScreenProps {
  position: Position;
  input: Input;
  onHint(): void;
  sayings: Sayings;
  /** Given once the table is over. */
  ending: VNode | undefined;
  layout?: Pick<Layout, "class" | "remark" | "rowsInView" | "help">;
  board?: Pick<BoardProps, "label" | "marked" | "below" | "isBelowDiscussed">;
}

/** Draws a table from its empty board to its ending. */
export function TableLayout(props: TableLayoutProps): VNode {
  const { asked, mode, table, dispatch, position, input, onHint, sayings, ending, layout, board } = props;
  const isStale = useStaleness(props);
  const [explained, setExplained] = useState<number>();
  const ended = table.phase === "over" ? table.game.view : undefined;

  const endedLayout = ended && {
    class: ended.status === "won" ? "ended victory" : "ended",
    rowsInView: undefined,
  };
  const endedBoard = ended && {
    secret: ended.secret,
    score: "",
    rowAction: kitOf(ended.game).Explanation && {
      label: (rank: number) => words().explainRow(rank + 1),
      pick: setExplained,
      isTabbed: true,
    },
  };
  const objection = table.notice && "rank" in table.notice && { marked: [table.notice.rank] };
  return (
    <BoardWithKeys
      layout={{ ...layoutOf(props, position), ...layout, ...endedLayout }}
      board={{ ...board, ...objection, ...endedBoard }}
      input={input}
      onHint={mode.hasHints ? onHint : undefined}
      aboveKeys={
        <>
          {table.phase === "failed" && (
            <Button onPress={() => dispatch({ type: "start" })}>{uiWords().retry}</Button>
          )}
          {isStale && <TodaysGameButton target={asked} />}
        </>
      }
      ending={ending}
    >
      <Message table={table} position={position} {...sayings} />
      {ended && explained !== undefined && (
        <ExplainedRow view={ended} rank={explained} onClose={() => setExplained(undefined)} />
      )}
    </BoardWithKeys>
  );
}

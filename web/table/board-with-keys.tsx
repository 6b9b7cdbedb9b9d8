import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Input } from "../games/kit.ts";
import { Button } from "../ui/button.tsx";
import { words as uiWords } from "../ui/words.ts";
import { Board, type BoardProps } from "./board.tsx";
import { GameLayout, type Layout } from "./game-layout.tsx";
import { words } from "./words.ts";

interface BoardWithKeysProps {
  layout: Layout;
  board: Omit<BoardProps, "position">;
  input: Input;
  /** Without it, there is no « Indice ». */
  onHint?: (() => void) | undefined;
  aboveKeys?: ComponentChildren;
  /** Once there is nothing more to type, it takes the place of the keys. */
  ending: VNode | undefined;
  /** The message, between the board and the keys. */
  children: ComponentChildren;
}

/** A board that the player types on: in a game, a puzzle or the lesson. */
export function BoardWithKeys(props: BoardWithKeysProps): VNode {
  const { layout, board, input, onHint, aboveKeys, ending, children } = props;
  const isOpen = !ending;
  useLayoutEffect(() => {
    if (isOpen) input.focus();
  }, [isOpen]);

  const typing = isOpen && {
    current: input.draftRow,
    isAsking: true,
    rows: input.pastRows,
    rowAction: input.pastRow,
    marked: input.pointedAt === undefined ? board.marked : [input.pointedAt],
  };
  const help = isOpen && { help: [...input.help, ...(layout.help ?? [])], keyboardHelp: input.keyboardHelp };
  return (
    <GameLayout {...layout} {...help} board={<Board position={layout.position} {...board} {...typing} />}>
      {children}
      {ending ?? (
        <div class="controls">
          {aboveKeys}
          {input.keys}
          <div class="buttons">
            {onHint && <Button onPress={onHint}>{words().hint}</Button>}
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

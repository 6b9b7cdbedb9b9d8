import type { VNode } from "preact";
import { useText } from "../text/use-text.ts";
import type { GameBoard, RowProps } from "./board.ts";
import { CodeControls } from "./code-controls.tsx";
import { Code, Keys } from "./pegs.tsx";

function Row({ entry, rules }: RowProps<"mastermind">): VNode {
  const text = useText();
  const [blacks, whites] = text.mastermind.keyPegs(entry);
  return (
    <span class="code-row" style={{ "--pegs": rules.pegs }}>
      <Code guess={entry.guess} />
      <Keys black={entry.black} white={entry.white} pegs={rules.pegs} />
      <span class="key-words">
        <span>{blacks},</span> <span>{whites}</span>
      </span>
    </span>
  );
}

export const codeBoard: GameBoard<"mastermind"> = {
  Controls: CodeControls,
  Row,
  Guess: Code,
  clue: (entry, text) => text.mastermind.keyPegs(entry).join(", "),
  penalty: () => undefined,
};

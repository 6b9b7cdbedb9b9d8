import type { VNode } from "preact";
import type { CodeRow } from "../../../worker/core/games/mastermind/rules.ts";
import { useText } from "../../text/language.ts";
import type { GameBoard } from "../kit.ts";
import { CodeControls } from "./controls.tsx";
import { Code, Keys } from "./pegs.tsx";

function Row({ entry, pegs }: { entry: CodeRow; pegs: number }): VNode {
  const text = useText();
  const [blacks, whites] = text.mastermind.keyPegs(entry);
  return (
    <span class="code-row" style={{ "--pegs": pegs }}>
      <Code guess={entry.guess} />
      <Keys black={entry.black} white={entry.white} pegs={pegs} />
      <span class="key-words">
        <span>{blacks},</span> <span>{whites}</span>
      </span>
    </span>
  );
}

export const codeBoard: GameBoard<"mastermind"> = {
  Controls: CodeControls,
  rows: ({ history, rules }) =>
    history.map((entry, turn) => <Row key={turn} entry={entry} pegs={rules.pegs} />),
  Guess: Code,
  clue: (entry, text) => text.mastermind.keyPegs(entry).join(", "),
  penalty: () => undefined,
};

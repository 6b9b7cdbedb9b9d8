import type { VNode } from "preact";
import type { CodeRow, CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import type { GameKit } from "../kit.ts";
import { Code, Keys } from "./pegs.tsx";
import { words } from "./words.ts";
import "./pegs.css";
import "./board.css";

/** More colours than this take two lines of keys: on a phone, and beside the board. */
const MOST_KEYS_ACROSS = { below: 8, beside: 6 };

function repeated(count: number, name: string, face = ""): VNode[] {
  return Array.from({ length: count }, (_, slot) => (
    <span key={slot} class={name}>
      {face}
    </span>
  ));
}

/** `children` are the row's pegs. */
export function PastRow({ row, children }: { row: CodeRow; children: VNode }): VNode {
  const clue = words().clue(row);
  const [blacks, whites] = clue.split(", ");
  return (
    <>
      {children}
      <Keys black={row.black} white={row.white} pegs={row.guess.length} />
      {/* It breaks at its comma first. */}
      <span key={clue} class="key-words">
        <span>{blacks},</span> <span>{whites}</span>
      </span>
    </>
  );
}

export function Blank({ rules }: { rules: CodeRules }): VNode {
  return <span class="code">{repeated(rules.pegs, "dimple")}</span>;
}

export const look: GameKit<"mastermind">["look"] = ({ rules: { pegs, colors } }) => {
  const linesFor = (most: number): number => (colors > most ? 2 : 1);
  const style = {
    "--pegs": pegs,
    "--key-lines": linesFor(MOST_KEYS_ACROSS.below),
    "--keys-below": Math.ceil(colors / linesFor(MOST_KEYS_ACROSS.below)),
    "--keys-beside": Math.ceil(colors / linesFor(MOST_KEYS_ACROSS.beside)),
  };
  return { class: "code-game", style };
};

export const Lid: GameKit<"mastermind">["Lid"] = ({ position, secret, count }) => (
  <>
    {secret ? (
      <Code guess={secret} />
    ) : (
      <span class="code" role="img" aria-label={words().hidden}>
        {repeated(position.rules.pegs, "peg covered", "?")}
      </span>
    )}
    {count}
  </>
);

export const rows: GameKit<"mastermind">["rows"] = ({ history }) =>
  history.map((row, rank) => (
    <PastRow key={rank} row={row}>
      <Code guess={row.guess} />
    </PastRow>
  ));

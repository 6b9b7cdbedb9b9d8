import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import { Button } from "../../ui/button.tsx";
import { Options } from "../../ui/fields.tsx";
import { words as uiWords } from "../../ui/words.ts";
import type { ChartProps, ClueFormProps, ExtrasKit } from "../kit.ts";
import { extraWords } from "./extra-words.ts";
import { Code } from "./pegs.tsx";
import { words } from "./words.ts";
import "./extras.css";

/** With more bars than this, only the clue received has room for its count. */
const MOST_COUNTED_BARS = 10;

function Chart({ parts, received, largest }: ChartProps<"mastermind">): VNode {
  const labels = parts.map(({ row, count }) => `${words().clue(row)} (${count})`);
  const isCrowded = parts.length > MOST_COUNTED_BARS;
  return (
    <div class="split" role="img" aria-label={labels.join("; ")}>
      {parts.map(({ row, count }, rank) => {
        const isReceived = parts[rank] === received;
        return (
          <span key={labels[rank]} class={isReceived ? "received" : undefined} title={labels[rank]}>
            {(isReceived || !isCrowded) && <small>{count}</small>}
            <i style={{ height: `${(2 * count) / largest}em` }} />
            <b class="blacks">{row.black}</b>
            <b class="whites">{row.white}</b>
          </span>
        );
      })}
    </div>
  );
}

function ClueForm({ position, guess, said, onClue }: ClueFormProps<"mastermind">): VNode {
  const [black, setBlack] = useState(said?.black ?? 0);
  const [white, setWhite] = useState(said?.white ?? 0);
  const submit = (): void => onClue({ guess, black, white });
  const counts = Array.from({ length: position.rules.pegs + 1 }, (_, count): [number, string] => [
    count,
    `${count}`,
  ]);
  return (
    <>
      <Options
        label={extraWords().blacks}
        options={counts}
        value={black}
        onChange={setBlack}
        onSubmit={submit}
      />
      <Options
        label={extraWords().whites}
        options={counts}
        value={white}
        onChange={setWhite}
        onSubmit={submit}
      />
      <Button class="button primary" onPress={submit}>
        {uiWords().submit}
      </Button>
    </>
  );
}

/** All three are emoji, so that every line has the same width in a message. */
function keyPegLine({ black, white }: KeyPegs, pegs: number): string {
  return "⚫".repeat(black) + "⚪".repeat(white) + "➖".repeat(pegs - black - white);
}

export const codeExtras: ExtrasKit<"mastermind"> = {
  words: extraWords,
  Picture: () => <Code guess="JRCV" />,
  harmlessLines: ({ rules, history }) => history.map((row) => keyPegLine(row, rules.pegs)),
  wholeLines: ({ history }) => history.map((row, rank) => `${rank + 1}. ${row.guess} (${words().clue(row)})`),
  Chart,
  ClueForm,
};

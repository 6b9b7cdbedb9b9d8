import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Clue,
  firstBounds,
  formatPrompt,
  narrow,
  TRENDS,
  type Trend,
} from "../../../worker/core/games/number/rules.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { Options } from "../../ui/fields.tsx";
import { Alert } from "../../ui/live.tsx";
import type { ChartProps, ClueFormProps, ExtrasKit } from "../kit.ts";
import { extraWords } from "./extra-words.ts";
import { words } from "./words.ts";
import "./extras.css";

/** The range before the guess, cut into one part for each clue. */
function Chart({ before, parts, received }: ChartProps<"number">): VNode {
  const labels = parts.map(({ row, count }) => `${words().clue(row)} (${count})`);
  return (
    <div class="cuts" role="img" aria-label={labels.join("; ")}>
      {before.first}
      <span>
        {parts.map((part, rank) => (
          <i
            key={labels[rank]}
            class={part === received ? "received" : undefined}
            style={{ flexGrow: part.count }}
            title={labels[rank]}
          />
        ))}
      </span>
      {before.last}
    </div>
  );
}

function ClueForm({ position, guess, said, onClue }: ClueFormProps<"number">): VNode {
  const [trend, setTrend] = useState(said?.trend);
  const [isIncomplete, setIncomplete] = useState(false);
  const previous = position.rules.hotCold ? position.history.at(-1)?.guess : undefined;

  function give(clue: Clue): void {
    const row = { guess, clue, outOfBounds: false };
    if (previous === undefined || clue === "bravo") onClue(row);
    else if (trend) onClue({ ...row, trend });
    else setIncomplete(true);
  }

  const key = (clue: Clue, label: string): VNode => (
    <Button aria-pressed={said && said.clue === clue} onPress={() => give(clue)}>
      {label}
    </Button>
  );

  return (
    <>
      {previous !== undefined && (
        <Options
          label={extraWords().trend(previous)}
          options={TRENDS.map((option): [Trend, string] => [option, extraWords().trends[option]])}
          value={trend}
          onChange={setTrend}
        />
      )}
      <Alert>{isIncomplete && !trend ? extraWords().chooseTrend : undefined}</Alert>
      <fieldset class="options">
        <legend>{extraWords().myGuessIs}</legend>
        {key("trop petit", words().clues["trop petit"])}
        {key("bravo", extraWords().right)}
        {key("trop grand", words().clues["trop grand"])}
      </fieldset>
    </>
  );
}

function wholeLines({ rules, history }: Position<"number">): string[] {
  let bounds = firstBounds(rules);
  return history.map((row, rank) => {
    const prompt = formatPrompt(rank + 1, rules.tries, bounds);
    bounds = narrow(bounds, row);
    return `${prompt} ${row.guess} (${words().clue(row)}${row.outOfBounds ? `, ${words().outOfBounds}` : ""})`;
  });
}

export const numberExtras: ExtrasKit<"number"> = {
  words: extraWords,
  Picture: () => (
    <span class="number-picture" translate={false}>
      50 &lt; <b class="mystery">?</b> &lt; 75
    </span>
  ),
  // The clues of someone who halves spell the secret in binary.
  harmlessLines: () => [],
  wholeLines,
  Chart,
  ClueForm,
};

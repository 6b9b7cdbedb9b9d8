import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Clue, TRENDS, type Trend } from "../../../worker/core/games/number/rules.ts";
import { declareWords } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Options } from "../../ui/fields.tsx";
import { Alert } from "../../ui/live.tsx";
import type { ClueFormProps } from "../kit.ts";
import { words } from "./words.ts";

const formWords = declareWords(
  {
    myGuessIs: "Ma proposition est…",
    right: "C’est ça !",
    trend: (previous: number) => `Par rapport à ${previous}, je suis…`,
    trends: { "plus chaud": "plus chaud", "plus froid": "plus froid", pareil: "aussi loin" },
    chooseTrend: "Dites d’abord si je suis plus chaud ou plus froid.",
  },
  {
    myGuessIs: "That guess is…",
    right: "That’s it!",
    trend: (previous) => `Compared with ${previous}, I am…`,
    trends: { "plus chaud": "warmer", "plus froid": "colder", pareil: "just as far" },
    chooseTrend: "First say whether I am warmer or colder.",
  },
);

export function ClueForm({ position, guess, said, onClue }: ClueFormProps<"number">): VNode {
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
          label={formWords().trend(previous)}
          options={TRENDS.map((option): [Trend, string] => [option, formWords().trends[option]])}
          value={trend}
          onChange={setTrend}
        />
      )}
      <Alert>{isIncomplete && !trend ? formWords().chooseTrend : undefined}</Alert>
      <fieldset class="options">
        <legend>{formWords().myGuessIs}</legend>
        {key("trop petit", words().clues["trop petit"])}
        {key("bravo", formWords().right)}
        {key("trop grand", words().clues["trop grand"])}
      </fieldset>
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Clue, TRENDS, type Trend } from "../../../worker/core/games/number/rules.ts";
import { declareWords } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Options } from "../../ui/fields.tsx";
import { Alert } from "../../ui/live.tsx";
import type { ClueFormProps } from "../kit.ts";
import { answerWords } from "./words.ts";

const formWords = declareWords(
  {
    myGuessIs: "Mon essai est…",
    trend: (previous: number) => `Par rapport à ${previous}, je suis…`,
    chooseTrend: "Dites d’abord si je suis plus chaud, plus froid ou aussi loin.",
  },
  {
    myGuessIs: "That guess is…",
    trend: (previous) => `Compared with ${previous}, I am…`,
    chooseTrend: "First say whether I am warmer, colder or just as far.",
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

  const key = (clue: Clue): VNode => (
    <Button aria-pressed={said && said.clue === clue} onPress={() => give(clue)}>
      {answerWords().clues[clue]}
    </Button>
  );

  return (
    <>
      {previous !== undefined && (
        <Options
          label={formWords().trend(previous)}
          options={TRENDS.map((option): [Trend, string] => [option, answerWords().trends[option]])}
          value={trend}
          onChange={setTrend}
        />
      )}
      <Alert>{isIncomplete && !trend ? formWords().chooseTrend : undefined}</Alert>
      <fieldset class="options">
        <legend>{formWords().myGuessIs}</legend>
        {key("trop petit")}
        {key("bravo")}
        {key("trop grand")}
      </fieldset>
    </>
  );
}

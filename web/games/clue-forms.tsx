import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Clue, TRENDS, type Trend } from "../../worker/core/games/number/rules.ts";
import type { GameName, Guess, Row, Rules } from "../../worker/core/games/registry.ts";
import { reverseWords } from "../features/reverse/words.ts";
import { useText } from "../text/language.ts";
import { Button, onEnter } from "../ui/button.tsx";

interface ClueFormProps<G extends GameName> {
  rules: Rules<G>;
  guess: Guess<G>;
  previous: Guess<G> | undefined;
  onClue(entry: Row<G>): void;
}

interface OptionsProps<Value> {
  legend: string;
  options: [Value, string][];
  value: Value;
  onChange(value: Value): void;
  onSubmit?(): void;
}

function Options<Value>({ legend, options, value, onChange, onSubmit }: OptionsProps<Value>): VNode {
  return (
    <fieldset class="actions options">
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={label} class={option === value ? "button chosen" : "button"}>
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChange(option)}
            onKeyDown={onSubmit && onEnter(onSubmit)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function NumberClueForm({ rules, guess, previous, onClue }: ClueFormProps<"number">): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const [trend, setTrend] = useState<Trend>();
  const [isIncomplete, setIncomplete] = useState(false);
  const needsTrend = rules.hotCold && previous !== undefined;

  function answer(clue: Clue): void {
    const entry = { guess, clue, outOfBounds: false };
    if (!needsTrend || clue === "bravo") onClue(entry);
    else if (trend) onClue({ ...entry, trend });
    else setIncomplete(true);
  }

  return (
    <>
      {needsTrend && (
        <Options
          legend={words.trend(previous)}
          options={TRENDS.map((option): [Trend | undefined, string] => [option, words.trends[option]])}
          value={trend}
          onChange={setTrend}
        />
      )}
      <fieldset class="actions">
        <legend>{words.myGuessIs}</legend>
        <Button onPress={() => answer("trop petit")}>{text.number.clues["trop petit"]}</Button>
        <Button onPress={() => answer("trop grand")}>{text.number.clues["trop grand"]}</Button>
        <Button class="button primary" onPress={() => answer("bravo")}>
          {words.right}
        </Button>
      </fieldset>
      {isIncomplete && !trend && (
        <p class="error" role="alert">
          {words.chooseAll}
        </p>
      )}
    </>
  );
}

function CodeClueForm({ rules, guess, onClue }: ClueFormProps<"mastermind">): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const [black, setBlack] = useState(0);
  const [white, setWhite] = useState(0);
  const submit = (): void => onClue({ guess, black, white });
  const counts = Array.from({ length: rules.pegs + 1 }, (_, count): [number, string] => [
    count,
    String(count),
  ]);
  return (
    <>
      <Options legend={words.blacks} options={counts} value={black} onChange={setBlack} onSubmit={submit} />
      <Options legend={words.whites} options={counts} value={white} onChange={setWhite} onSubmit={submit} />
      <Button class="button primary" onPress={submit}>
        {text.submit}
      </Button>
    </>
  );
}

const CLUE_FORMS: { [G in GameName]: FunctionComponent<ClueFormProps<G>> } = {
  number: NumberClueForm,
  mastermind: CodeClueForm,
};

export function clueFormOf<G extends GameName>(game: G): FunctionComponent<ClueFormProps<G>> {
  return CLUE_FORMS[game];
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { declareWords } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Options } from "../../ui/fields.tsx";
import { words as uiWords } from "../../ui/words.ts";
import type { ClueFormProps } from "../kit.ts";

const formWords = declareWords(
  {
    blacks: "Bien placés (noirs)",
    whites: "Mal placés (blancs)",
  },
  {
    blacks: "In place (black)",
    whites: "Misplaced (white)",
  },
);

export function ClueForm({ position, guess, said, onClue }: ClueFormProps<"mastermind">): VNode {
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
        label={formWords().blacks}
        options={counts}
        value={black}
        onChange={setBlack}
        onSubmit={submit}
      />
      <Options
        label={formWords().whites}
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

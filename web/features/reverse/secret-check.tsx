import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Guess, Row } from "../../../worker/core/games/registry.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { Result } from "../../../worker/core/result.ts";
import { boardOf } from "../../games/boards.ts";
import { SecretField } from "../../games/secret-field.tsx";
import { type WrongClue, wrongClues } from "../../solver/wrong-clues.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { reverseWords } from "./words.ts";

interface SecretCheckProps {
  position: Position;
  onMend(history: Row[]): void;
}

/** Shows which clues were wrong, once the player owns up to the secret. The solver never sees it. */
export function SecretCheck({ position, onMend }: SecretCheckProps): VNode {
  const text = useText();
  const words = reverseWords[text.lang];
  const [typed, setTyped] = useState("");
  const [secret, setSecret] = useState<Result<Guess>>();
  const { clue } = boardOf(position.game);
  const wrong = secret?.ok ? wrongClues(position, secret.value) : [];
  const check = (): void => setSecret(gameNamed(position.game).readSecret(typed, position.rules));
  const sentence = ({ rank: row, given, due }: WrongClue): string =>
    words.wrong(row + 1, `${given.guess}, ${clue(given, text)}`, clue(due, text));
  const mended = position.history.map((entry, row) => wrong.find((slip) => slip.rank === row)?.due ?? entry);
  const error = secret && !secret.ok ? sentenceFor(secret.error, text.lang) : undefined;

  return (
    <div class="secret-check">
      <SecretField
        setup={position}
        label={words.yourSecret}
        typed={typed}
        isMasked={false}
        error={error}
        onType={setTyped}
        onSubmit={check}
      />
      <Button onPress={check}>{words.check}</Button>
      <div role="status">
        {wrong.map((slip) => (
          <p key={slip.rank}>{sentence(slip)}</p>
        ))}
      </div>
      {wrong.length > 0 && (
        <Button class="button primary" onPress={() => onMend(mended)}>
          {words.mendAll}
        </Button>
      )}
    </div>
  );
}

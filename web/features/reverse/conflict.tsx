import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Guess, Row } from "../../../worker/core/games/registry.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { Result } from "../../../worker/core/result.ts";
import { kitOf } from "../../games/kits.ts";
import { type WrongClue, wrongClues } from "../../solver/wrong-clues.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { words } from "./words.ts";

/** Names the rows that cannot all be true, and lets the player pick one to correct. */
export function Conflict({ ranks, onPick }: { ranks: number[]; onPick(rank: number): void }): VNode {
  return (
    <>
      <h2 class="error">{words().conflict(ranks.map((rank) => rank + 1))}</h2>
      <div class="actions">
        {ranks.map((rank) => (
          <Button key={rank} onPress={() => onPick(rank)}>
            {words().correct(rank + 1)}
          </Button>
        ))}
      </div>
    </>
  );
}

interface SecretCheckProps {
  position: Position;
  label: string;
  /** What to say until the clues are checked. */
  beforehand?: string;
  onMend(rank: number, row: Row): void;
}

/** Checks the clues, once the player owns up to the secret. The solver never sees it. */
export function SecretCheck({ position, label, beforehand, onMend }: SecretCheckProps): VNode {
  const { game, rules } = position;
  const [typed, setTyped] = useState("");
  const [secret, setSecret] = useState<Result<Guess>>();
  const { spell, readSecret, words: gameWords, reverse } = kitOf(game);
  const { clue } = reverse ?? gameWords();
  const wrong = secret?.ok ? wrongClues(position, secret.value) : [];
  const [first] = wrong;
  const areAllTrue = secret?.ok && !first;
  const check = (): void => setSecret(readSecret(typed, rules));
  const sentence = ({ rank, said, due }: WrongClue): string =>
    words().wrong(rank + 1, `${spell(said.guess)}, ${clue(said)}`, clue(due));

  function type(text: string): void {
    setTyped(text);
    setSecret(undefined);
  }

  return (
    <div class="secret-check">
      <TextField
        label={label}
        value={typed}
        error={secret && !secret.ok ? sentenceFor(secret.error, language()) : undefined}
        onType={type}
        onSubmit={check}
      />
      <div role="status">
        {wrong.map(sentence).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {areAllTrue && <p class="won">{words().allTrue}</p>}
        {!secret && beforehand && <p class="quiet">{beforehand}</p>}
      </div>
      {first ? (
        <Button key="mend" class="button primary" onPress={() => onMend(first.rank, first.due)}>
          {words().mend}
        </Button>
      ) : (
        !areAllTrue && <Button onPress={check}>{words().check}</Button>
      )}
    </div>
  );
}

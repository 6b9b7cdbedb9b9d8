import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { accept } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { subtitleOf } from "../../../worker/core/titles.ts";
import { SecretField } from "../../games/secret-field.tsx";
import { failureNotice, type Notice } from "../../table/notice.ts";
import { requestChallenge } from "../../table/sharing/challenges.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Tick } from "../../ui/fields.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { builderWords } from "./words.ts";

/** A challenge, and what it was made from. It is offered only while both still match the form. */
export interface MadeChallenge {
  target: PlayTarget;
  setup: Setup;
  typed: string;
}

interface ChallengeFormProps {
  setup: Setup;
  typed: string;
  challenge: PlayTarget | undefined;
  onType(typed: string): void;
  onMade(challenge: MadeChallenge): void;
}

export function ChallengeForm({ setup, typed, challenge, onType, onMade }: ChallengeFormProps): VNode {
  const text = useText();
  const words = builderWords[text.lang];
  // Masked at first, because the screen may be projected.
  const [isShown, setShown] = useState(false);
  const [notice, tell] = useState<Notice>();
  const { send } = useRequest();

  async function make(): Promise<void> {
    // A second challenge would split the class between two links.
    if (challenge) return;
    const secret =
      typed.trim() === "" ? accept(undefined) : gameNamed(setup.game).readSecret(typed, setup.rules);
    // The usual message would quote the secret.
    if (!secret.ok) return tell({ say: ({ lang }) => builderWords[lang].badSecret });
    const reply = await send(() => requestChallenge(setup, secret.value));
    if (reply) tell(reply.ok ? undefined : failureNotice(reply.error));
    if (reply?.ok) onMade({ target: reply.value, setup, typed });
  }

  function type(secret: string): void {
    tell(undefined);
    onType(secret);
  }

  return (
    <>
      <SecretField
        setup={setup}
        label={words.ownSecret}
        typed={typed}
        isMasked={!isShown}
        error={notice?.say(text)}
        onType={type}
        onSubmit={make}
      />
      <Tick label={words.showSecret} isChecked={isShown} onChange={setShown} />
      <Button class={challenge ? "button" : "button primary"} aria-disabled={!!challenge} onPress={make}>
        {words.makeChallenge}
      </Button>
      <p role="status" class="delivery copied">
        {challenge && words.made(subtitleOf(challenge, setup, text.lang))}
      </p>
    </>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { accept } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { subtitleOf } from "../../../worker/core/titles.ts";
import type { ApiFailure } from "../../browser/api.ts";
import { today } from "../../browser/clock.ts";
import { kitOf } from "../../games/kits.ts";
import { requestChallenge } from "../../table/sharing/challenges.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Live, sayFailure } from "../../ui/live.tsx";
import { Tick } from "../../ui/tick.tsx";
import { words } from "./words.ts";

interface ChallengeFormProps {
  setup: Setup;
  typed: string;
  onType(typed: string): void;
  challenge: string | undefined;
  /** An empty text drops the challenge. */
  onChallenge(challenge: string): void;
}

export function ChallengeForm({ setup, typed, onType, challenge, onChallenge }: ChallengeFormProps): VNode {
  // Masked at first, because the screen may be projected.
  const [isShown, setShown] = useState(false);
  const [failure, setFailure] = useState<ApiFailure | "badSecret">();
  const send = useRequest();
  const isDrawn = typed.trim() === "";
  const secret = isDrawn ? accept(undefined) : kitOf(setup.game).readSecret(typed, setup.rules);
  const asked = JSON.stringify([setup, typed]);
  const latest = useRef(asked);
  latest.current = asked;

  async function make(): Promise<void> {
    if (!secret.ok) return setFailure("badSecret");
    const reply = await send(() => requestChallenge(setup, secret.value));
    // The form may have changed while the reply was on its way.
    if (!reply || latest.current !== asked) return;
    setFailure(reply.ok ? undefined : reply.error);
    if (reply.ok) onChallenge(reply.value.challenge);
  }

  function type(text: string): void {
    onType(text);
    setFailure(undefined);
    if (challenge) onChallenge("");
  }

  // The usual message would quote the secret.
  const badSecret = secret.ok ? undefined : words().badSecret;
  return (
    <>
      <TextField
        label={words().ownSecret}
        value={typed}
        isMasked={!isShown}
        error={failure === "badSecret" ? badSecret : failure && sayFailure(failure)}
        help={kitOf(setup.game).words().secretHelp(setup.rules)}
        onType={type}
        // A second challenge made by a stray Enter would split the class between two links.
        onSubmit={() => !challenge && make()}
      />
      <Tick label={words().showSecret} isChecked={isShown} onChange={setShown} />
      <Button
        class={challenge ? "button" : "button primary"}
        aria-disabled={!!challenge && !isDrawn}
        onPress={() => (!challenge || isDrawn) && make()}
      >
        <Live>{challenge && isDrawn ? words().drawAnother : words().makeChallenge}</Live>
      </Button>
      <p role="status" class="delivery copied">
        {challenge && (
          <Live>
            {words().made(subtitleOf({ kind: "challenge", challenge }, setup, language(), today()))}
          </Live>
        )}
      </p>
    </>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { paletteOf } from "../../../worker/core/games/colours.ts";
import { word } from "../../../worker/core/messages/wording.ts";
import { readSecret } from "../../../worker/core/read-secret.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { accept } from "../../../worker/core/result.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { colourName } from "../../boards/pegs.tsx";
import { failureNotice, type Notice } from "../../notice.ts";
import { Button, onEnter } from "../../parts/button.tsx";
import { Tick } from "../../parts/tick.tsx";
import { requestChallenge } from "../../sharing/challenges.ts";
import { builderWords } from "../../text/builder.ts";
import { menuWords } from "../../text/menu.ts";
import { useText } from "../../text/use-text.ts";
import { useRequest } from "../../use-request.ts";

interface ChallengeFormProps {
  /** Absent while the rules are being corrected. */
  setup: Setup | undefined;
  /** Gets `undefined` as soon as the challenge no longer matches what is on screen. */
  onChallenge(challenge: PlayTarget | undefined): void;
}

export function ChallengeForm({ setup, onChallenge }: ChallengeFormProps): VNode {
  const text = useText();
  const words = builderWords[text.lang];
  const [typed, setTyped] = useState("");
  // Masked at first, because the screen may be projected.
  const [isShown, setShown] = useState(false);
  const [notice, tell] = useState<Notice>();
  const { send } = useRequest();
  const wish = JSON.stringify([setup, typed]);
  const latestWish = useRef(wish);

  useLayoutEffect(() => {
    latestWish.current = wish;
    tell(undefined);
    return () => onChallenge(undefined);
  }, [wish]);

  async function make(): Promise<void> {
    if (!setup) return tell({ say: () => words.needsRules });
    const secret = typed.trim() === "" ? accept(undefined) : readSecret(typed, setup);
    if (!secret.ok) return tell({ say: ({ lang }) => word<Refusal>(secret.error, menuWords[lang].refusals) });
    const reply = await send(() => requestChallenge(setup, secret.value));
    if (!reply || latestWish.current !== wish) return;
    tell(reply.ok ? undefined : failureNotice(reply.error));
    if (reply.ok) onChallenge(reply.value);
  }

  const letters = setup && "colors" in setup.rules ? [...paletteOf(setup.rules)] : [];
  const key = letters.map((letter) => `${letter} ${colourName(letter, text)?.toLowerCase()}`).join(", ");
  return (
    <>
      <div class="field">
        <label for="own-secret">{words.ownSecret}</label>
        <input
          id="own-secret"
          {...(isShown ? { type: "text" as const } : { type: "password" as const })}
          autocomplete="one-time-code"
          aria-describedby="secret-error"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onEnter(make)}
        />
        <p id="secret-error" class="error" role="alert">
          {notice?.say(text)}
        </p>
        {key && <p class="quiet">{words.colourLetters(key)}</p>}
      </div>
      <Tick label={words.showSecret} isChecked={isShown} onChange={setShown} />
      <Button class="button primary" onPress={make}>
        {words.makeChallenge}
      </Button>
    </>
  );
}

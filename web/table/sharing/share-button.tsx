import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatAddress, type PlayTarget } from "../../../worker/core/address.ts";
import { accept, type Result } from "../../../worker/core/result.ts";
import type { ApiFailure } from "../../browser/api.ts";
import { share } from "../../browser/deliver.ts";
import { addressOf } from "../../browser/navigation.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { Button } from "../../ui/button.tsx";
import { type Attempt, Copyable } from "../../ui/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Alert, Live } from "../../ui/live.tsx";
import { modeOf } from "../modes.ts";
import { requestChallenge } from "./challenges.ts";
import { scoreToShare, sharedText } from "./share-texts.ts";
import { words } from "./words.ts";

/** A daily, a challenge or the Démon is its own invitation. A challenge cannot hold a puzzle's rows, so that leads to its level. */
async function invitationTo(
  target: PlayTarget,
  { view }: SavedGame,
): Promise<Result<PlayTarget, ApiFailure>> {
  const { isShared, isDemon } = modeOf(target);
  return isShared || isDemon || view.given ? accept(target) : requestChallenge(view, view.secret);
}

/** Keeps the language and the coach, which are the teacher's choices, but not the theme. */
function linkTo(target: PlayTarget, game: SavedGame): string {
  const address = { ...addressOf(target), theme: undefined, scoreToBeat: scoreToShare(game) };
  return siteOrigin + formatAddress("/play", address);
}

interface ShareButtonProps {
  /** It has its date, so that a friend gets this very game on any day. */
  target: PlayTarget;
  game: SavedGame;
  isMain: boolean;
}

/** Sends the result, and a link to the same secret. Where the system has no sheet for that, it shows the text. */
export function ShareButton({ target, game, isMain }: ShareButtonProps): VNode {
  const send = useRequest();
  const [link, setLink] = useState<string>();
  const [isWaiting, setWaiting] = useState(false);
  const [attempt, setAttempt] = useState<Attempt>();

  async function deliver(made: string | undefined): Promise<void> {
    const content = sharedText(target, game, made);
    // With no link, the player must first read why.
    const delivery = made ? await share(content) : "cancelled";
    // Whoever closes the system's sheet may have wanted to copy the text instead.
    if (delivery !== "shared") setAttempt({ content, delivery });
  }

  async function press(): Promise<void> {
    if (link) return deliver(link);
    setWaiting(true);
    const invitation = await send(() => invitationTo(target, game));
    if (!invitation) return;
    const made = invitation.ok ? linkTo(invitation.value, game) : undefined;
    setWaiting(false);
    setLink(made);
    await deliver(made);
  }

  return (
    <>
      <Button class={isMain ? "button primary" : "button"} onPress={press}>
        <Live>{isWaiting ? words().waiting : words().share}</Live>
      </Button>
      {attempt && (
        <Dialog title={words().share} onClose={() => setAttempt(undefined)}>
          {!link && <Alert>{words().noLink}</Alert>}
          <Copyable
            action={words().copy}
            label={words().textToCopy}
            content={attempt.content}
            rows={5}
            first={attempt}
          />
        </Dialog>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatAddress, type PlayTarget } from "../../../worker/core/address.ts";
import type { ApiFailure } from "../../browser/api.ts";
import { copy, type Delivery, share } from "../../browser/deliver.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { Button } from "../../ui/button.tsx";
import { type Attempt, CopyBox, DeliveryStatus } from "../../ui/copy-box.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { Alert, sayFailure } from "../../ui/live.tsx";
import type { Mode } from "../modes.ts";
import { requestChallenge } from "./challenges.ts";
import { invitationText, resultText, transcriptText } from "./share-texts.ts";
import { words } from "./words.ts";

/** Keeps the language and the coach, which are the teacher's choices, but not the theme. */
function linkTo(target: PlayTarget): string {
  return siteOrigin + formatAddress("/play", { ...currentVisit().address, target, theme: undefined });
}

export interface Sharing {
  shareResult(): Promise<Delivery>;
  /** Every way to share, and what came of the last one. */
  panel: VNode;
}

/** `target` has its date, so that a friend gets this very game on any day. */
export function useSharing(target: PlayTarget, mode: Mode, game: SavedGame): Sharing {
  const send = useRequest();
  // One outcome at most, so that an old « Copié » never stands beside a new failure.
  const [outcome, setOutcome] = useState<Attempt | ApiFailure>();
  // A daily or a challenge is its own invitation. For any other game one is made, once.
  const [challenge, setChallenge] = useState<PlayTarget | undefined>(mode.isShared ? target : undefined);
  const attempt = outcome && "delivery" in outcome ? outcome : undefined;

  async function offer(content: string, deliver: typeof share): Promise<Delivery> {
    setOutcome(undefined);
    const delivery = await deliver(content);
    setOutcome({ content, delivery });
    return delivery;
  }

  function invite(made: PlayTarget): void {
    setChallenge(made);
    offer(invitationText(made, game, linkTo(made)), share);
  }

  async function challengeFriend(): Promise<void> {
    if (challenge) return invite(challenge);
    setOutcome(undefined);
    const reply = await send(() => requestChallenge(game.view, game.view.secret));
    if (reply?.ok) invite(reply.value);
    else if (reply) setOutcome(reply.error);
  }

  const shareResult = (): Promise<Delivery> => offer(resultText(target, game, linkTo(target)), share);
  const panel = (
    <>
      <Button onPress={shareResult}>{words().shareResult}</Button>
      <Button onPress={() => offer(resultText(target, game, linkTo(target)), copy)}>
        {words().copyResult}
      </Button>
      {/* A challenge cannot hold a puzzle's rows. */}
      {(challenge || !game.view.given) && (
        <Button onPress={challengeFriend}>{words().challengeFriend}</Button>
      )}
      <Button onPress={() => offer(transcriptText(target, game), copy)}>
        {words().copyTranscript} <small>({words().reveals})</small>
      </Button>
      <div>
        <Alert>{outcome && "kind" in outcome ? sayFailure(outcome) : undefined}</Alert>
        <DeliveryStatus attempt={attempt} />
        {attempt && (
          <CopyBox label={words().textToCopy} content={attempt.content} rows={5} attempt={attempt} />
        )}
      </div>
    </>
  );
  return { shareResult, panel };
}

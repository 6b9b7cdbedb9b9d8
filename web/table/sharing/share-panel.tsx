import type { ComponentChildren, VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { copy, share } from "../../browser/deliver.ts";
import { NavigationContext } from "../../browser/navigation.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { type Attempt, CopyBox, DeliveryStatus } from "../../ui/copy-box.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { failureNotice, type Notice } from "../notice.ts";
import { requestChallenge } from "./challenges.ts";
import { linkTo, resultText, transcriptText } from "./share-texts.ts";
import { sharingWords } from "./words.ts";

interface SharePanelProps {
  target: PlayTarget;
  game: SavedGame;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

export function SharePanel({ target, game, children }: SharePanelProps): VNode {
  const text = useText();
  const words = sharingWords[text.lang];
  const { address } = useContext(NavigationContext);
  const { send } = useRequest();
  const [attempt, setAttempt] = useState<Attempt>();
  const [notice, tell] = useState<Notice>();
  // Made once, so that every friend gets the same link and the same label.
  const [challenge, setChallenge] = useState<PlayTarget | undefined>(
    target.kind === "challenge" ? target : undefined,
  );
  const { view } = game;

  async function offer(content: string, deliver: typeof share): Promise<void> {
    tell(undefined);
    setAttempt(undefined);
    setAttempt({ content, delivery: await deliver(content) });
  }

  function invite(made: PlayTarget): void {
    setChallenge(made);
    offer([titleOf(made, view, text.lang), words.invitation, linkTo(made, address)].join("\n"), share);
  }

  async function challengeFriend(): Promise<void> {
    if (challenge) return invite(challenge);
    const reply = await send(() => requestChallenge(view, view.secret));
    if (reply?.ok) invite(reply.value);
    else if (reply) tell(failureNotice(reply.error));
  }

  return (
    <section class="share" aria-label={words.title}>
      <div class="actions">
        {children}
        <Button onPress={() => offer(resultText(target, game, linkTo(target, address), text), share)}>
          {words.shareResult}
        </Button>
        <Button onPress={challengeFriend}>{words.challengeFriend}</Button>
        <Button onPress={() => offer(transcriptText(target, game, text), copy)}>
          {words.copyTranscript} <small>({words.reveals})</small>
        </Button>
      </div>
      <p class="error" role="alert">
        {notice?.say(text)}
      </p>
      <DeliveryStatus attempt={attempt} />
      {attempt && <CopyBox label={words.textToCopy} content={attempt.content} rows={5} attempt={attempt} />}
    </section>
  );
}

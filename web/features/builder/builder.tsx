import type { VNode } from "preact";
import { formatAddress, type PlayTarget } from "../../../worker/core/address.ts";
import { type Frame, frameHeight } from "../../../worker/core/frame-line.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { useText } from "../../text/language.ts";
import { ScreenTitle } from "../../ui/screen.tsx";
import { ChallengeForm } from "./challenge-form.tsx";
import type { Choices } from "./choices.ts";
import { ChoicesForm } from "./choices-form.tsx";
import { Handout } from "./handout.tsx";
import { useBuilder } from "./use-builder.ts";
import { builderWords } from "./words.ts";
import "./builder.css";

interface Offer {
  link: string;
  frame: Frame;
}

function offerFor(choices: Choices, setup: Setup, challenge: PlayTarget | undefined): Offer | undefined {
  const targets = {
    fresh: { kind: "fresh", setup },
    daily: { kind: "daily", setup, date: "today" },
    reverse: { kind: "reverse", setup },
    challenge,
  } as const;
  const target = targets[choices.kind];
  if (!target) return undefined;
  const at = (path: string): string => location.origin + formatAddress(path, { ...choices, target });
  const title = titleOf(target, setup, choices.lang);
  return {
    link: at("/play"),
    frame: { src: at("/embed"), title, width: "100%", height: frameHeight(setup) },
  };
}

function HostSteps(): VNode {
  const words = builderWords[useText().lang];
  return (
    <section class="panel">
      <h2>{words.paste}</h2>
      {Object.entries(words.hosts).map(([host, steps]) => (
        <div key={host}>
          <h3>{host}</h3>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

export function Builder(): VNode {
  const text = useText();
  const words = builderWords[text.lang];
  const { choices, setup, challenge, change, setMade } = useBuilder();
  const offer = setup.ok ? offerFor(choices, setup.value, challenge) : undefined;
  const missing = <p class="quiet">{setup.ok ? words.needsChallenge : words.needsRules}</p>;

  return (
    <div class="screen">
      <ScreenTitle title={text.screens.share} />
      <div class="builder">
        <section class="panel">
          <h2>{words.choose}</h2>
          <ChoicesForm choices={choices} refusals={setup.ok ? [] : setup.error} onChange={change} />
          {choices.kind === "challenge" && setup.ok && (
            <ChallengeForm
              setup={setup.value}
              typed={choices.typedSecret}
              challenge={challenge}
              onType={(typedSecret) => change({ typedSecret })}
              onMade={setMade}
            />
          )}
          {["daily", "challenge"].includes(choices.kind) && <p class="quiet">{words.onTrust}</p>}
        </section>
        <section class="panel">
          <h2>{words.hand}</h2>
          {offer ? <Handout {...offer} /> : missing}
        </section>
        <HostSteps />
        <section class="panel preview">
          <h2>{words.preview}</h2>
          {offer ? (
            // The sandbox keeps trial games out of the teacher's statistics, and the key keeps them out of Back.
            <iframe key={offer.frame.src} sandbox="allow-scripts" {...offer.frame} />
          ) : (
            missing
          )}
        </section>
      </div>
    </div>
  );
}

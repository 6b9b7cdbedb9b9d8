import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatAddress } from "../../../worker/core/address.ts";
import { type Frame, frameHeight, frameLine } from "../../../worker/core/frame-line.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import { useKeptForm } from "../../saves/forms.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Live } from "../../ui/live.tsx";
import { OnlyHere, QrCode } from "../../ui/qr-code.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import { ChallengeForm } from "./challenge-form.tsx";
import { type Choices, readChoices, targetOf } from "./choices.ts";
import { ChoicesForm } from "./choices-form.tsx";
import { words } from "./words.ts";
import "./share.css";

/** The three ways to hand a game to a class. */
function Handout({ link, frame }: { link: string; frame: Frame }): VNode {
  const [isProjected, setProjected] = useState(false);
  return (
    <>
      <h3>
        <Live>{frame.title}</Live>
      </h3>
      <OnlyHere />
      <Copyable label={words().link} action={words().copyLink} content={link} rows={2} />
      <Copyable
        label={words().frameLine}
        action={words().copyFrameLine}
        content={frameLine(frame)}
        rows={4}
      />
      <div class="copy-line">
        <QrCode link={link} />
        <Button onPress={() => setProjected(true)}>{words().enlarge}</Button>
      </div>
      {isProjected && (
        <Dialog class="projected" title={frame.title} onClose={() => setProjected(false)}>
          <QrCode link={link} />
        </Dialog>
      )}
    </>
  );
}

function handoutFor(choices: Choices, setup: Setup): { link: string; frame: Frame } | undefined {
  const target = targetOf(choices, setup);
  if (!target) return undefined;
  const at = (path: string): string => siteOrigin + formatAddress(path, { ...choices, target });
  const title = titleOf(target, setup, choices.lang, today());
  return {
    link: at("/play"),
    frame: { src: at("/embed"), title, width: "100%", height: frameHeight(setup) },
  };
}

function HostSteps(): VNode {
  return (
    <section class="panel">
      <h2>{words().paste}</h2>
      {Object.entries(words().hosts).map(([host, steps]) => (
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

export function Share(): VNode {
  const [fields, change] = useKeptForm("builder");
  // It is never stored, so it goes with the screen. It stays while its field is away, as when a rule is being retyped.
  const [secret, setSecret] = useState("");
  const choices = readChoices(fields, currentVisit());
  const { setup, kind, challenge } = choices;
  const handout = setup.ok ? handoutFor(choices, setup.value) : undefined;
  const missing = (
    <p class="quiet">
      <Live>{setup.ok ? words().needsChallenge : words().needsRules}</Live>
    </p>
  );
  // The rules on screen are kept with every change, even those that the teacher left as they came.
  const keep = (changed: typeof fields): void => change({ ...choices.typedRules, ...changed });

  return (
    <Screen title={words().title} class="share-screen" back={backToTeachers()}>
      <div class="share">
        <section class="panel">
          <h2>{words().choose}</h2>
          <ChoicesForm choices={choices} onChange={keep} />
          {kind === "challenge" && setup.ok && (
            <ChallengeForm
              setup={setup.value}
              typed={secret}
              onType={setSecret}
              challenge={challenge}
              onChallenge={(challenge) => change({ challenge })}
            />
          )}
          {["daily", "dailyPuzzle", "challenge"].includes(kind) && <p class="quiet">{words().onTrust}</p>}
        </section>
        <section class="panel">
          <h2>{words().hand}</h2>
          {handout ? <Handout {...handout} /> : missing}
        </section>
        <HostSteps />
        <section class="panel preview">
          <h2>{words().preview}</h2>
          {handout ? (
            // The sandbox keeps trial games out of the teacher's statistics, and the key keeps them out of Back.
            <iframe key={handout.frame.src} sandbox="allow-scripts" {...handout.frame} />
          ) : (
            missing
          )}
        </section>
      </div>
    </Screen>
  );
}

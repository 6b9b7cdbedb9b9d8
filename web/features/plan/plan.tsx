import type { VNode } from "preact";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { printPage } from "../../browser/deliver.ts";
import { addressOf, hrefOf } from "../../browser/navigation.ts";
import { isFramed, siteOrigin } from "../../browser/surroundings.ts";
import { Button } from "../../ui/button.tsx";
import { Prose } from "../../ui/program.tsx";
import { OnlyHere } from "../../ui/qr-code.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import { words as uiWords } from "../../ui/words.ts";
import { PLANS, type Step } from "./plans.ts";
import { planWords, type StepWords, words } from "./words.ts";
import "./plan.css";

function Part({ name, text }: { name: string; text: string }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <Prose text={text.replace("SITE", () => siteOrigin.replace("https://", ""))} />
      </dd>
    </div>
  );
}

/** A lesson for a teacher to follow, step by step. It prints on one page. */
export function Plan({ exercise }: ScreenTarget): VNode {
  const name = exercise === "code" ? "code" : "dichotomie";
  const { goal, before } = planWords()[name];
  const said: Record<string, StepWords> = planWords()[name].steps;
  const steps = Object.entries<Step>(PLANS[name]).map(([key, step]) => ({
    ...step,
    ...(said[key] as StepWords),
  }));
  const startOf = (rank: number): number =>
    steps.slice(0, rank).reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    <Screen title={uiWords().lessons[name]} class="plan" back={backToTeachers()}>
      <section class="panel">
        <dl>
          <Part name={words().goal} text={goal} />
          <Part name={words().before} text={before} />
        </dl>
        <OnlyHere />
        {!isFramed && <Button onPress={printPage}>{words().print}</Button>}
      </section>
      {steps.map((step, rank) => (
        <section key={step.name} class="panel">
          <header>
            <h2>
              {rank + 1}. {step.name} <small>{words().minutes(startOf(rank), startOf(rank + 1))}</small>
            </h2>
            {/* The plan stays open in its own tab. */}
            <a class="button" href={hrefOf(addressOf(step.to))} target="_blank" rel="noreferrer">
              {step.link}
            </a>
          </header>
          <dl>
            <Part name={words().teacher} text={step.teacher} />
            <Part name={words().pupils} text={step.pupils} />
          </dl>
        </section>
      ))}
    </Screen>
  );
}

import { useContext, useState } from "preact/hooks";
import type { PlayTarget } from "../../../worker/core/address.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import type { Result } from "../../../worker/core/result.ts";
import { defaultSetup, type Setup } from "../../../worker/core/setup.ts";
import { NavigationContext } from "../../browser/navigation.ts";
import type { MadeChallenge } from "./challenge-form.tsx";
import { type Choices, choicesFor, chosenSetup } from "./choices.ts";

interface Work {
  changed: Partial<Choices>;
  made?: MadeChallenge;
}

/** Outlives the screen, because a drawn challenge cannot be made again. It holds a secret, so it is not stored. */
let lastWork: Work = { changed: {} };

interface BuilderState {
  choices: Choices;
  setup: Result<Setup, Refusal[]>;
  challenge: PlayTarget | undefined;
  change(change: Partial<Choices>): void;
  setMade(made: MadeChallenge): void;
}

/** What the teacher has not touched follows the page, and the game that was just left. */
export function useBuilder(): BuilderState {
  const { address, from } = useContext(NavigationContext);
  const [work, setWork] = useState(() => {
    const left = from && "setup" in from ? choicesFor(from.setup) : {};
    return lastWork.made ? lastWork : { changed: { ...lastWork.changed, ...left } };
  });
  lastWork = work;

  const { changed, made } = work;
  const choices: Choices = {
    ...address,
    ...choicesFor(defaultSetup("number")),
    kind: "fresh",
    typedSecret: "",
    ...changed,
  };
  const setup = chosenSetup(choices);
  const isCurrent =
    setup.ok &&
    made?.typed === choices.typedSecret &&
    JSON.stringify(made.setup) === JSON.stringify(setup.value);
  return {
    choices,
    setup,
    challenge: isCurrent ? made.target : undefined,
    change: (change) => setWork((now) => ({ ...now, changed: { ...now.changed, ...change } })),
    setMade: (challenge) => setWork((now) => ({ ...now, made: challenge })),
  };
}

import { LESSON, type Target } from "../../../worker/core/address.ts";
import { presetSetup } from "../../../worker/core/setup.ts";

export interface Step {
  minutes: number;
  /** The screen that the step uses. */
  to: Target;
}

const exercise = (name: "dichotomie" | "code"): Target => ({
  kind: "screen",
  screen: "referee",
  exercise: name,
});

/** Each lasts 55 minutes. `words.ts` has the sentences of each step, under the same name. */
export const PLANS = {
  dichotomie: {
    together: { minutes: 5, to: { kind: "demon", setup: presetSetup("number", "classique") } },
    rounds: { minutes: 15, to: LESSON },
    why: { minutes: 12, to: { kind: "screen", screen: "halving" } },
    program: { minutes: 18, to: exercise("dichotomie") },
    check: { minutes: 5, to: exercise("dichotomie") },
  },
  code: {
    learn: { minutes: 5, to: { kind: "screen", screen: "learn" } },
    play: { minutes: 7, to: { kind: "ordinary", setup: presetSetup("mastermind", "nsi") } },
    statement: { minutes: 8, to: exercise("code") },
    program: { minutes: 25, to: exercise("code") },
    check: { minutes: 10, to: exercise("code") },
  },
} satisfies Record<string, Record<string, Step>>;

export type PlanName = keyof typeof PLANS;

import { codesFitting, withFacts } from "../../../solver/mastermind/puzzle/known.ts";
import type { Deduction } from "../../../solver/mastermind/puzzle/moves.ts";
import type { Reading } from "../../../solver/mastermind/puzzle/reading.ts";
import type { Step } from "../../../solver/mastermind/puzzle/solution.ts";
import type { Supposition } from "../../../solver/mastermind/puzzle/supposition.ts";
import type { Thought } from "../../kit.ts";
import { ShownGrid } from "./grid.tsx";
import { outcomeOf } from "./phrases.ts";
import { words } from "./words.ts";

// From a step of the solver to the screens that tell it.

const sayOutcome = (step: Step): string =>
  step.kind === "codeFull" ? words().noOtherPeg : words().outcome(outcomeOf(step));

function reasonFor({ kind, readings, colour, before }: Deduction): Pick<Thought, "reason" | "ranks"> {
  const [first, second] = readings as [Reading, Reading];
  return {
    reason: words().reasons[kind]({ first, second, colour, known: before }),
    ranks: readings.map(({ rank }) => rank),
  };
}

/** All but its conclusion, on a grid that is marked as not true. */
function supposing({ before, supposed, steps, broken }: Supposition): Thought[] {
  const said = words().supposed(supposed);
  const start = withFacts(before, [supposed]);
  const { left } = outcomeOf({ before, facts: [supposed], after: start });
  const end = steps.at(-1)?.after ?? start;
  return [
    {
      conclusion: words().suppose(said, words().onlyLeft(left)),
      ranks: [],
      grid: <ShownGrid known={start} before={before} isSupposed />,
    },
    ...steps.map((step) => ({
      ...reasonFor(step),
      supposing: words().supposing(said),
      conclusion: words().wouldFollow(sayOutcome(step)),
      grid: <ShownGrid known={step.after} before={step.before} isSupposed />,
    })),
    {
      supposing: words().supposing(said),
      reason: words().broken(broken, end),
      conclusion: words().impossible,
      ranks: [broken.rank],
      grid: <ShownGrid known={end} before={end} isSupposed />,
    },
  ];
}

/** The last one draws the step's conclusion. Only a supposition has others. */
export function thoughtsOf(step: Step): Thought[] {
  const concluded = {
    conclusion: words().so(sayOutcome(step)),
    grid: <ShownGrid known={step.after} before={step.before} isSupposed={false} />,
  };
  if (step.kind === "blunt")
    return [{ reason: words().blunt(codesFitting(step.before)), ranks: step.ranks, ...concluded }];
  if (step.kind !== "supposition") return [{ ...reasonFor(step), ...concluded }];
  const { rank } = step.broken;
  const reason = words().refuted(words().supposed(step.supposed), rank + 1);
  return [...supposing(step), { reason, ranks: [rank], ...concluded }];
}

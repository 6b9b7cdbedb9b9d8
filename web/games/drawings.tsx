import type { FunctionComponent, VNode } from "preact";
import type { CodeRow } from "../../worker/core/games/mastermind/rules.ts";
import type { Bounds, NumberRules } from "../../worker/core/games/number/rules.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import { gameNamed } from "../../worker/core/games/registry.ts";
import type { Remaining } from "../solver/hint.ts";
import type { Part } from "../solver/possibilities.ts";
import type { ReviewedGuess } from "../solver/review.ts";
import { coachWords } from "../table/coach/words.ts";
import { useText } from "../text/language.ts";
import { boardOf } from "./boards.ts";
import { IntervalBar } from "./number/range-bar.tsx";

interface DrawingProps {
  reviewed: ReviewedGuess;
}

/** What a review shows that is particular to one game. */
interface Drawings<G extends GameName> {
  Lesson: FunctionComponent<{ rules: Rules<G> }>;
  Drawing: FunctionComponent<DrawingProps>;
  CoachDrawing?: FunctionComponent<DrawingProps>;
}

/** How many numbers are left at worst after each guess in the middle. */
function halvings(count: number): number[] {
  return count <= 1 ? [count] : [count, ...halvings(Math.floor(count / 2))];
}

function HalvingLesson({ rules }: { rules: NumberRules }): VNode {
  const words = coachWords[useText().lang];
  const count = rules.max - rules.min + 1;
  const steps = halvings(count);
  const winnable = Math.min(count, 2 ** (rules.tries ?? Infinity) - 1);
  const limit = winnable < count ? words.perfectWins(winnable, count) : words.alwaysWins(steps.length);
  return (
    <>
      <p>{words.halving}</p>
      <p class="halvings">{words.chain(steps)}</p>
      <p>{rules.hotCold ? words.trendsHelp : limit}</p>
    </>
  );
}

/** Each number takes up one unit, so that a single one still has a width. */
const spanOf = ({ first, last }: Remaining): Bounds => ({ low: Number(first), high: Number(last) + 1 });

function ShrinkingInterval({ reviewed: { before, after } }: DrawingProps): VNode {
  const words = coachWords[useText().lang];
  return (
    <div class="shrinking" role="img" aria-label={words.interval(after.first, after.last)}>
      {before.first}
      <IntervalBar part={spanOf(after)} whole={spanOf(before)} />
      {before.last}
    </div>
  );
}

function SplitLesson(): VNode {
  return <p>{coachWords[useText().lang].splitting}</p>;
}

/** The player's split and the coach's are on one scale, so that they can be compared. */
function Split({ reviewed, parts }: DrawingProps & { parts: Part[] }): VNode {
  const text = useText();
  const largest = Math.max(...[...reviewed.parts, ...reviewed.coachParts].map((part) => part.count));
  const bars = parts as Part<"mastermind">[];
  const labels = bars.map(({ entry, count }) => `${boardOf("mastermind").clue(entry, text)} (${count})`);
  return (
    <div class={bars.length > 10 ? "split crowded" : "split"} role="img" aria-label={labels.join("; ")}>
      {bars.map(({ entry, count }, rank) => (
        <span
          key={rank}
          class={gameNamed("mastermind").isSameClue(entry, reviewed.entry as CodeRow) ? "got" : undefined}
          title={labels[rank]}
        >
          <small>{count}</small>
          <i style={{ height: `${(3 * count) / largest}em` }} />
          <b class="blacks">{entry.black}</b>
          <b class="whites">{entry.white}</b>
        </span>
      ))}
    </div>
  );
}

const DRAWINGS: { [G in GameName]: Drawings<G> } = {
  number: { Lesson: HalvingLesson, Drawing: ShrinkingInterval },
  mastermind: {
    Lesson: SplitLesson,
    Drawing: ({ reviewed }) => <Split reviewed={reviewed} parts={reviewed.parts} />,
    CoachDrawing: ({ reviewed }) => <Split reviewed={reviewed} parts={reviewed.coachParts} />,
  },
};

export function drawingsOf<G extends GameName>(game: G): Drawings<G> {
  return DRAWINGS[game];
}

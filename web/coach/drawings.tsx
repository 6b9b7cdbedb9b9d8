import type { FunctionComponent, VNode } from "preact";
import type { Bounds, NumberRules } from "../../worker/core/games/number.ts";
import type { GameName, Rules } from "../../worker/core/games/registry.ts";
import { IntervalBar } from "../boards/number-line.tsx";
import { boardOf } from "../boards/registry.ts";
import type { Remaining } from "../solver/hint.ts";
import type { ReviewedGuess } from "../solver/review.ts";
import { isSameClue } from "../solver/wrong-clues.ts";
import { coachWords } from "../text/coach.ts";
import { useText } from "../text/use-text.ts";

interface DrawingProps {
  reviewed: ReviewedGuess;
}

/** What a review shows that is particular to one game. */
interface Drawings<G extends GameName> {
  Lesson: FunctionComponent<{ rules: Rules<G> }>;
  Drawing: FunctionComponent<DrawingProps>;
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

function Split({ reviewed: { parts, entry } }: DrawingProps): VNode {
  const text = useText();
  const { clue } = boardOf<GameName>("mastermind");
  const largest = Math.max(...parts.map((part) => part.count));
  const labels = parts.map((part) => `${clue(part.entry, text)} (${part.count})`);
  return (
    <div class="split" role="img" aria-label={labels.join("; ")}>
      {parts.map((part, rank) => (
        <span key={rank} class={isSameClue(part.entry, entry) ? "got" : undefined} title={labels[rank]}>
          <small>{part.count}</small>
          <i style={{ height: `${(3 * part.count) / largest}em` }} />
        </span>
      ))}
    </div>
  );
}

const DRAWINGS: { [G in GameName]: Drawings<G> } = {
  number: { Lesson: HalvingLesson, Drawing: ShrinkingInterval },
  mastermind: { Lesson: SplitLesson, Drawing: Split },
};

export function drawingsOf<G extends GameName>(game: G): Drawings<G> {
  return DRAWINGS[game];
}

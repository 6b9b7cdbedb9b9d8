import type { VNode } from "preact";
import type { Position } from "../../worker/core/protocol.ts";
import { boardOf } from "../boards/registry.ts";
import { useFocus } from "../parts/use-focus.ts";
import type { Remaining } from "../solver/hint.ts";
import type { ReviewedGuess } from "../solver/review.ts";
import { type CoachWords, coachWords } from "../text/coach.ts";
import { useText } from "../text/use-text.ts";
import { drawingsOf } from "./drawings.tsx";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";

function verdictOf(
  { cost, isEstimate, wins, before }: ReviewedGuess,
  words: CoachWords,
): { isBest: boolean; sentence: string } {
  // Near the end, winning matters more than the average.
  if (wins && wins.player < wins.coach) {
    return { isBest: false, sentence: words.lowerChance(wins.player, wins.coach, before.count) };
  }
  if (wins) return { isBest: true, sentence: words.bestChance(wins.player, before.count) };
  const sentence = cost === 0 ? (isEstimate ? words.asGood : words.best) : words.costs(cost);
  return { isBest: cost === 0, sentence: isEstimate ? `${sentence} ${words.estimate}` : sentence };
}

function GuessReview({
  position,
  turn,
  reviewed,
}: {
  position: Position;
  turn: number;
  reviewed: ReviewedGuess;
}): VNode {
  const text = useText();
  const words = coachWords[text.lang];
  const { entry, before, after, coach, luck, wins, cost, isEstimate } = reviewed;
  const { Guess, clue } = boardOf(position.game);
  const { Drawing } = drawingsOf(position.game);
  const { isBest, sentence } = verdictOf(reviewed, words);
  const counted = (remaining: Remaining): string => words.counted(remaining.count, remaining.listed);
  return (
    <li>
      <h3 class="guess-line">
        {turn + 1}. <Guess guess={entry.guess} /> {clue(entry, text)}
      </h3>
      <Drawing reviewed={reviewed} />
      <p>{words.beforeAndAfter(counted(before), counted(after))}</p>
      <p class="guess-line">
        {words.coachPlays} <Guess guess={coach.guess} />
      </p>
      <p>
        <b class={isBest ? "good" : undefined}>{sentence}</b>{" "}
        {wins && !isBest && cost > 0 && `${words.costs(cost)} ${isEstimate ? words.estimate : ""} `}
        {before.count > 1 && words.luck[luck]}
      </p>
    </li>
  );
}

export function Review({ position }: { position: Position }): VNode {
  const words = coachWords[useText().lang];
  const heading = useFocus<HTMLHeadingElement>();
  const solving = useSolver("review", position);
  const { Lesson } = drawingsOf(position.game);
  return (
    <section class="review">
      <h2 ref={heading} tabIndex={-1}>
        {words.reviewTitle}
      </h2>
      <Lesson rules={position.rules} />
      {solving.answer ? (
        <ol>
          {solving.answer.map((reviewed, turn) => (
            <GuessReview key={turn} position={position} turn={turn} reviewed={reviewed} />
          ))}
        </ol>
      ) : (
        <Thinking solving={solving} />
      )}
    </section>
  );
}

import type { VNode } from "preact";
import type { Position } from "../../../worker/core/protocol.ts";
import { boardOf } from "../../games/boards.ts";
import { drawingsOf } from "../../games/drawings.tsx";
import type { Remaining } from "../../solver/hint.ts";
import type { ReviewedGuess } from "../../solver/review.ts";
import { useText } from "../../text/language.ts";
import { useFocus } from "../../ui/hooks.ts";
import { Thinking } from "./thinking.tsx";
import { useSolver } from "./use-solver.ts";
import { type CoachWords, coachWords } from "./words.ts";

/** Winning comes before the average, so a lower chance to win is said first. */
function faultsOf({ cost, wins, before }: ReviewedGuess, words: CoachWords): string[] {
  const isRiskier = wins !== undefined && wins.player < wins.coach;
  return [
    isRiskier &&
      (wins.player === 0 ? words.couldNotWin : words.lowerChance(wins.player, wins.coach, before.count)),
    cost > 0 && words.costs(cost),
  ].filter((sentence) => sentence !== false);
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
  const { entry, before, after, coach, luck, wins, hasWon, isEstimate } = reviewed;
  const { Guess, clue } = boardOf(position.game);
  const { Drawing, CoachDrawing } = drawingsOf(position.game);
  const faults = faultsOf(reviewed, words);
  const praise = coach.optimal && !isEstimate && !wins ? words.best : words.asGood;
  const counted = (remaining: Remaining): string => words.counted(remaining.count, remaining.listed);
  return (
    <li>
      <h3 class="guess-line">
        {turn + 1}. <Guess guess={entry.guess} /> {clue(entry, text)}
      </h3>
      <Drawing reviewed={reviewed} />
      <p>{words.beforeAndAfter(counted(before), hasWon ? words.found : counted(after))}</p>
      <p class="guess-line">
        {words.coachPlays} <Guess guess={coach.guess} />
      </p>
      {CoachDrawing && coach.guess !== entry.guess && <CoachDrawing reviewed={reviewed} />}
      <p>
        {faults.length > 0 ? <b>{faults.join(" ")}</b> : <b class="good">{praise}</b>}{" "}
        {isEstimate && words.estimate} {reviewed.parts.length > 1 && words.luck[luck]}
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

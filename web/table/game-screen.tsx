import type { VNode } from "preact";
import { gameNamed } from "../../worker/core/games/registry.ts";
import type { View } from "../../worker/core/protocol.ts";
import { kitOf } from "../games/kits.ts";
import { Button } from "../ui/button.tsx";
import { Live } from "../ui/live.tsx";
import { scoresAgainst } from "./coach/sentences.ts";
import { useHint } from "./coach/use-hint.tsx";
import { words as coachWords } from "./coach/words.ts";
import { Ending } from "./ending.tsx";
import { Result, sayRow, WithGuess } from "./message.tsx";
import { gameOf, type LiveGame } from "./model.ts";
import { inputPropsOf, TableLayout, usePosition } from "./table-layout.tsx";
import type { ScreenProps } from "./table-props.ts";
import { words } from "./words.ts";

function LastClue({ view }: { view: View }): VNode {
  const last = view.history.at(-1);
  const { meaning } = kitOf(view.game).words();
  const left = view.triesLeft === null ? "" : `. ${words().triesLeft(view.triesLeft)}`;
  return (
    <p key={view.token} class={meaning ? "last-clue long" : "last-clue"}>
      <WithGuess
        text={last && meaning ? words().said(last.guess, meaning(last)) : sayRow(view, last)}
        guess={last?.guess}
      />
      <span class="unseen">{left}</span>
    </p>
  );
}

function AgainstCoach({ game: { view, coach } }: { game: LiveGame }): VNode {
  return (
    <>
      {/* Its line is there from the start, so that the count arrives without moving anything. */}
      <p class={coach ? "against-coach" : "against-coach awaited"}>
        <Live>{scoresAgainst(coach, view)}</Live>
      </p>
      {coach?.winnable !== undefined && !view.gaveUp && (
        <p>{coachWords().notSure(coach.winnable, gameNamed(view.game).countSecrets(view.rules))}</p>
      )}
    </>
  );
}

/** A game: the player makes every guess, and the coach gives the hints. */
export function GameScreen(props: ScreenProps & { onReview(): void }): VNode {
  const { table, setup, mode, dispatch, onReview } = props;
  const kit = kitOf(setup.game);
  const position = usePosition(table, setup);
  const input = kit.useInput(inputPropsOf(props, position));
  const hint = useHint(table, dispatch, input.focus);

  const view = gameOf(table)?.view;
  const tries = position.history.length;
  const firstLine = kit.words().firstLine(position.rules);
  const ended = table.phase === "over" ? table.game : undefined;
  const result = ended && (
    <Result game={ended} mode={mode} win={words().won(tries)}>
      {mode.hasReview && <AgainstCoach game={ended} />}
    </Result>
  );
  const review = mode.hasReview && tries > 0 && <Button onPress={onReview}>{words().review}</Button>;
  return (
    <TableLayout
      {...props}
      position={position}
      input={input}
      onHint={hint.ask}
      sayings={{
        result,
        tip: input.tip,
        hint: hint.shown,
        usual: view && tries > 0 ? <LastClue view={view} /> : <p key={firstLine}>{firstLine}</p>,
      }}
      ending={ended && <Ending {...props} game={ended} lookBack={review} hasAverage />}
    />
  );
}

import type { VNode } from "preact";
import { MOST_TRIES } from "../../worker/core/games/game.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { currentVisit } from "../browser/navigation.ts";
import { kitOf } from "../games/kits.ts";
import { Button } from "../ui/button.tsx";
import { useHint } from "./coach/use-hint.tsx";
import { useFreshness } from "./ending/celebration.tsx";
import { Ending } from "./ending/ending.tsx";
import { Result } from "./ending/result.tsx";
import { Scores } from "./ending/scores.tsx";
import { sayRow, WithGuess } from "./message.tsx";
import { gameOf } from "./model.ts";
import type { Mode } from "./modes.ts";
import { inputPropsOf, TableLayout, usePosition } from "./table-layout.tsx";
import type { ScreenProps } from "./table-props.ts";
import { words } from "./words.ts";

function LastClue({ view }: { view: View }): VNode {
  const last = view.history.at(-1);
  const kit = kitOf(view.game);
  const { meaning } = kit.words();
  const guess = kit.spell(last?.guess ?? "");
  const left = view.triesLeft === null ? "" : `. ${words().triesLeft(view.triesLeft)}`;
  return (
    <p key={view.token} class={meaning ? "last-clue long" : "last-clue"}>
      <WithGuess
        text={last && meaning ? words().said(guess, meaning(last)) : sayRow(view, last)}
        guess={guess}
      />
      <span class="unseen">{left}</span>
    </p>
  );
}

/** The score that came with a friend's link, if it can be true of this game. */
function friendsScore(mode: Mode, { rules }: Setup): number | undefined {
  const { scoreToBeat = Infinity } = currentVisit().address;
  return mode.isShared && mode.mayShare && scoreToBeat <= (rules.tries ?? MOST_TRIES)
    ? scoreToBeat
    : undefined;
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
  const friend = friendsScore(mode, setup);
  const dare = friend === undefined ? "" : `${words().friendDid(friend)} `;
  const firstLine = dare + kit.words().firstLine(position.rules);
  const isFresh = useFreshness(table);
  const ended = table.phase === "over" ? table : undefined;
  const result = ended && (
    <Result game={ended.game} mode={mode} win={words().won(tries)}>
      <Scores {...props} table={ended} friend={friend} isFresh={isFresh} />
    </Result>
  );
  const review = mode.hasReview && tries > 0 && <Button onPress={onReview}>{words().review}</Button>;
  return (
    <TableLayout
      {...props}
      position={position}
      input={input}
      onHint={hint.ask}
      layout={{ remark: friend && !ended ? words().toBeat(friend) : undefined }}
      sayings={{
        result,
        tip: input.tip,
        hint: hint.shown,
        usual: view && tries > 0 ? <LastClue view={view} /> : <p key={firstLine}>{firstLine}</p>,
      }}
      ending={ended && <Ending {...props} game={ended.game} lookBack={review} />}
    />
  );
}

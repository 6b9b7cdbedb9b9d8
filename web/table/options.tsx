import type { VNode } from "preact";
import { today } from "../browser/clock.ts";
import { triesOf } from "../saves/saved-game.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Copyable } from "../ui/copy-box.tsx";
import { Tick } from "../ui/tick.tsx";
import { hasDayTurned } from "./addresses.ts";
import { gameOf, inputOf, type Table, type TableEvent } from "./model.ts";
import { transcriptText } from "./sharing/share-texts.ts";
import { words as sharingWords } from "./sharing/words.ts";
import type { TableProps } from "./table-props.ts";
import { words } from "./words.ts";

/** What « ⋯ » offers at a table. There is one way to leave a game: giving up where that is allowed, or else replaying. */
export function Options(props: TableProps & { table: Table; close(): void }): VNode {
  const { asked, target, mode, table, dispatch, series, close } = props;
  const game = gameOf(table);
  const isOver = table.phase === "over";
  const closing = (event: TableEvent) => (): void => {
    close();
    dispatch(event);
  };

  function wayOut(): VNode | false | undefined {
    if (!game) return undefined;
    if (mode.mayGiveUp && isOver)
      return <Button onPress={closing({ type: "start" })}>{words().sameLevel}</Button>;
    if (mode.mayGiveUp) {
      const { giveUp, confirmGiveUp, reallyGiveUp } = words();
      return (
        <Confirm
          label={giveUp}
          question={confirmGiveUp}
          yes={reallyGiveUp}
          onConfirm={closing({ type: "giveUp" })}
        />
      );
    }
    const mayReplay = mode.mayRestart && triesOf(game.view).used > 0 && !hasDayTurned(asked, target, today());
    const { restart, confirmReplay, reallyRestart } = words();
    return (
      mayReplay && (
        <Confirm
          label={restart}
          question={confirmReplay}
          yes={reallyRestart}
          onConfirm={closing({ type: "start" })}
        />
      )
    );
  }

  return (
    <>
      {mode.hasWarning && !isOver && (
        <Tick
          label={words().warnMe}
          isChecked={inputOf(table).warns}
          onChange={(warns) => dispatch({ type: "warn", warns })}
        />
      )}
      {series ? series.restart : wayOut()}
      {isOver && mode.mayShare && (
        <Copyable
          action={sharingWords().copyTranscript}
          label={sharingWords().transcript}
          content={transcriptText(target, table.game)}
          rows={3}
        />
      )}
    </>
  );
}

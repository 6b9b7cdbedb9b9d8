import type { VNode } from "preact";
import { today } from "../browser/clock.ts";
import { triesOf } from "../saves/saved-game.ts";
import { Confirm } from "../ui/confirm.tsx";
import { Tick } from "../ui/tick.tsx";
import { hasDayTurned } from "./addresses.ts";
import { inputOf, type Table, type TableEvent } from "./model.ts";
import type { TableProps } from "./table-props.ts";
import { words } from "./words.ts";

/** What « ⋯ » offers at a table. */
export function Options(props: TableProps & { table: Table; close(): void }): VNode {
  const { asked, target, mode, table, dispatch, series, close } = props;
  const game = table.phase === "playing" || table.phase === "sending" ? table.game : undefined;
  const closing = (event: TableEvent) => (): void => {
    close();
    dispatch(event);
  };
  const mayRestart =
    mode.mayRestart && game && triesOf(game.view).used > 0 && !hasDayTurned(asked, target, today());
  const restart = mayRestart && (
    <Confirm
      label={words().restart}
      question={mode.isShared ? words().confirmReplay : words().confirmRestart}
      yes={words().reallyRestart}
      onConfirm={closing({ type: "start" })}
    />
  );
  return (
    <>
      {mode.hasWarning && table.phase !== "over" && (
        <Tick
          label={words().warnMe}
          isChecked={inputOf(table).warns}
          onChange={(warns) => dispatch({ type: "warn", warns })}
        />
      )}
      {game && mode.mayGiveUp && (
        <Confirm
          label={words().giveUp}
          question={words().confirmGiveUp}
          yes={words().reallyGiveUp}
          onConfirm={closing({ type: "giveUp" })}
        />
      )}
      {restart}
      {series?.restart}
    </>
  );
}

import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { PlayTarget } from "../../../worker/core/address.ts";
import { announceMove, announceReady } from "../../browser/host.ts";
import { NavigationContext } from "../../browser/navigation.ts";
import { countIfFinished } from "../../saves/statistics.ts";
import { GameTable } from "../../table/table-screen.tsx";
import { type GameControl, useGame } from "../../table/use-table.ts";
import { useText } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { MenuButton } from "../../ui/link.tsx";
import { AlreadyPlayed, Menu } from "../on-demand.ts";

function Starting({ control }: { control: GameControl }): VNode {
  const text = useText();
  return (
    <div class="panel">
      <h1 class="unseen">Mystère</h1>
      {control.notice ? (
        <>
          <p class="error" role="alert">
            {control.notice.say(text)}
          </p>
          <div class="actions">
            <Button onPress={control.start}>{text.retry}</Button>
            <MenuButton />
          </div>
        </>
      ) : (
        <p class="quiet">{text.loading}</p>
      )}
    </div>
  );
}

export function Play({ target }: { target: PlayTarget }): VNode {
  const { isRestored } = useContext(NavigationContext);
  const control = useGame(target, isRestored, (moved) => {
    announceMove(moved.view);
    countIfFinished(target, moved);
  });
  const { game, remembered } = control;

  useEffect(() => {
    if (game || remembered) announceReady();
  });

  if (control.isBrokenChallenge) return <Menu cause="challenge" />;
  if (game) return <GameTable target={target} game={game} control={control} />;
  if (remembered) return <AlreadyPlayed target={target} game={remembered} control={control} />;
  return <Starting control={control} />;
}

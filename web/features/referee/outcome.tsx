import type { VNode } from "preact";
import { type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import { statusOf } from "../../../worker/core/play.ts";
import type { RefereeKit, Script } from "../../games/referees.ts";
import { Live } from "../../ui/live.tsx";
import { replay, sayStatus } from "./replay.ts";
import { words } from "./words.ts";

/** The game that the screen is about. */
export interface GameProps {
  game: GameName;
  kit: RefereeKit<GameName>;
}

/** What a right program prints for a script, and how the game then stands. */
export function Outcome({ game, kit, script }: GameProps & { script: Script }): VNode {
  const state = replay(game, script);
  const { rules, secret, guesses } = state;
  const history = gameNamed(game).score(guesses, secret, rules);
  const status = statusOf(state);
  const unread = script.guesses.length - guesses.length;
  return (
    <div class="outcome">
      <kit.Transcript rules={rules} secret={secret} history={history} isOver={status !== "playing"} />
      <p class="standing" data-status={status}>
        <Live>{`${sayStatus(state)}.`}</Live>
      </p>
      {unread > 0 && (
        <p>
          <Live>{words().unread(unread)}</Live>
        </p>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { type GameName, type Guess, gameNamed } from "../../../worker/core/games/registry.ts";
import { statusOf } from "../../../worker/core/play.ts";
import type { Setup } from "../../../worker/core/setup.ts";
import type { RefereeKit } from "../../games/referees.ts";
import { Live } from "../../ui/live.tsx";
import type { TypedLine } from "./read-lines.ts";
import { replay } from "./replay.ts";
import { words } from "./words.ts";

interface OutcomeProps {
  kit: RefereeKit<GameName>;
  setup: Setup;
  secret: Guess;
  lines: TypedLine[];
}

/** What a right program prints for these lines, and how the game then stands. */
export function Outcome({ kit, setup, secret, lines }: OutcomeProps): VNode {
  const { game, rules } = setup;
  const { state, turns } = replay(setup, secret, lines);
  const history = gameNamed(game).score(state.guesses, secret, rules);
  const status = statusOf(state);
  const unread = lines.length - turns.length;
  return (
    <div class="outcome">
      <kit.Transcript
        rules={rules}
        secret={secret}
        history={history}
        turns={turns}
        isOver={status !== "playing"}
      />
      <p class="standing" data-status={status}>
        <Live>{`${words().statuses[status](history.length)}.`}</Live>
      </p>
      {unread > 0 && (
        <p>
          <Live>{words().unread(unread)}</Live>
        </p>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { Button } from "../parts/button.tsx";
import { GameHeading } from "../parts/game-heading.tsx";
import { MenuButton } from "../parts/link.tsx";
import { useFocus } from "../parts/use-focus.ts";
import { useToday } from "../parts/use-today.ts";
import { isPastDaily } from "../stored/opening.ts";
import { withDate } from "../stored/saved-game.ts";
import { sharingWords } from "../text/sharing.ts";
import { useText } from "../text/use-text.ts";
import type { GameTableProps } from "./game-table.tsx";
import "../styles/sharing.css";

/** Shows neither guesses nor secret until asked: the next pupil may be sitting here. */
export function AlreadyPlayed({ target, game, control }: GameTableProps): VNode {
  const text = useText();
  const words = sharingWords[text.lang];
  const panel = useFocus<HTMLDivElement>();
  const today = useToday();
  const isOver = game.view.status !== "playing";
  return (
    <div ref={panel} class="panel already-played" tabIndex={-1}>
      <GameHeading target={withDate(target, game.began)} setup={game.view} />
      <p>{isOver ? words.alreadyOver : words.alreadyBegun}</p>
      <div class="actions">
        <Button class="button primary" onPress={() => control.show(game)}>
          {isOver ? words.seeResult : words.resume}
        </Button>
        <Button onPress={control.start}>
          {isPastDaily(target, game, today) ? text.names.daily : text.replay}
        </Button>
        <MenuButton />
      </div>
      <p class="quiet">{words.replayNote}</p>
      <p class="error" role="alert">
        {control.notice?.say(text)}
      </p>
    </div>
  );
}

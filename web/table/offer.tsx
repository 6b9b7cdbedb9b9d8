import type { VNode } from "preact";
import { withDate } from "../saves/saved-game.ts";
import { useText } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useFocus } from "../ui/hooks.ts";
import { MenuButton } from "../ui/link.tsx";
import { useToday } from "../ui/use-today.ts";
import { isPastDaily } from "./opening.ts";
import { sharingWords } from "./sharing/words.ts";
import type { GameTableProps } from "./table-screen.tsx";
import { GameHeading } from "./top-bar.tsx";
import "./sharing/sharing.css";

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

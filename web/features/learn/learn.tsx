import type { VNode } from "preact";
import { GAME_NAMES } from "../../../worker/core/games/registry.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { go } from "../../browser/navigation.ts";
import { kitOf } from "../../games/kits.ts";
import { LessonScreen } from "../../table/lesson-screen.tsx";
import { declareWords } from "../../text/language.ts";

const words = declareWords({ play: "Jouer une vraie partie" }, { play: "Play a real game" });

/** The lesson, from the home page. It leads to the game that it teaches. */
export function Learn(): VNode | null {
  const game = GAME_NAMES.find((name) => kitOf(name).lesson);
  const lesson = game && kitOf(game).lesson?.();
  if (!game || !lesson) return null;
  const play = (): void => go({ kind: "ordinary", setup: defaultSetup(game) });
  return (
    <LessonScreen
      game={game}
      lesson={lesson}
      target={{ kind: "screen", screen: "learn" }}
      doneLabel={words().play}
      onDone={play}
    />
  );
}

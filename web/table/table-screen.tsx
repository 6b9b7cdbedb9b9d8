import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { post } from "../browser/api.ts";
import { announce } from "../browser/host.ts";
import { currentVisit, showInstead } from "../browser/navigation.ts";
import { askToKeep, tab, watchDevice } from "../browser/storage.ts";
import { setupInPage } from "../browser/surroundings.ts";
import { kitOf } from "../games/kits.ts";
import { lessonSlot } from "../saves/lessons.ts";
import { language } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { sayFailure } from "../ui/live.tsx";
import { Loading } from "../ui/on-demand.tsx";
import { Screen } from "../ui/screen.tsx";
import { words as uiWords } from "../ui/words.ts";
import { Review } from "./coach/review.tsx";
import { grade, playAgainst } from "./coach/use-solver.ts";
import { GameScreen } from "./game-screen.tsx";
import { LessonScreen } from "./lesson-screen.tsx";
import { setupOf } from "./model.ts";
import { modeOf } from "./modes.ts";
import { Offer } from "./offer.tsx";
import { openTable } from "./open-table.ts";
import type { Arrival } from "./opening.ts";
import { PuzzleScreen } from "./puzzle/puzzle-screen.tsx";
import { SolutionScreen } from "./puzzle/solution-screen.tsx";
import { layoutOf } from "./table-layout.tsx";
import type { Series } from "./table-props.ts";
import { thisBrowser } from "./this-browser.ts";
import { words } from "./words.ts";

interface TableScreenProps {
  target: PlayTarget;
  /** How the player came to this game, if not as they came to the page. */
  arrival?: Arrival;
  series?: Series;
}

/** Opens a game for any feature, and chooses its screen. */
export function TableScreen({
  target: asked,
  arrival = currentVisit().arrival,
  series,
}: TableScreenProps): VNode {
  const mode = modeOf(asked, currentVisit().address.hasCoach);
  const [open] = useState(() => {
    const setup = "challenge" in asked ? setupInPage(asked.challenge) : asked.setup;
    return openTable(
      { asked, mode, setup, arrival },
      { ...thisBrowser, post, announce, askToKeep, playAgainst, grade },
    );
  });
  useWatched(open.watch);
  useLayoutEffect(() => watchDevice(open.catchUp), []);
  useLayoutEffect(() => open.close, []);

  /** A screen that the player has opened over the table. */
  const [aside, setAside] = useState<"lesson" | "lookBack" | undefined>(
    () => lessonSlot(tab, open.target()).load() && "lesson",
  );
  const lookBack = (): void => setAside("lookBack");
  const leave = (): void => setAside(undefined);
  const { dispatch } = open;
  const common = { asked, target: open.target(), mode, dispatch, series, onLearn: () => setAside("lesson") };
  const table = open.current();
  const setup = setupOf(table);
  const failure = table.notice?.reason === "failure" ? table.notice.failure : undefined;
  const isBroken = failure?.kind === "problem" && failure.code === "invalid_challenge";
  useLayoutEffect(() => {
    if (isBroken) showInstead({ kind: "menu", refusal: { reason: "brokenChallenge" } });
  }, [isBroken]);

  const lesson = aside === "lesson" && setup && kitOf(setup.game).lesson?.();
  if (lesson) {
    return (
      <LessonScreen
        game={setup.game}
        lesson={lesson}
        target={common.target}
        doneLabel={words().backToGame}
        onDone={leave}
        onLeave={leave}
      />
    );
  }
  // The key closes any dialog when the language changes, so that typing goes on at once.
  if (table.phase === "offered") return <Offer key={language()} {...common} game={table.game} />;
  if (setup) {
    const props = { ...common, table, setup };
    const puzzleKit = "isPuzzle" in asked && kitOf(setup.game).puzzle;
    if (table.phase === "over" && aside === "lookBack") {
      const { view } = table.game;
      const looking = { layout: layoutOf(props, view), view, onClose: leave };
      if (puzzleKit) return <SolutionScreen key={language()} {...looking} kit={puzzleKit} />;
      return <Review key={language()} {...looking} />;
    }
    if (puzzleKit) return <PuzzleScreen key={language()} {...props} kit={puzzleKit} onSolution={lookBack} />;
    return <GameScreen key={language()} {...props} onReview={lookBack} />;
  }
  if (!failure || isBroken) return <Loading />;
  return (
    <Screen title="Mystère">
      <p class="banner" role="alert">
        {sayFailure(failure)} <Button onPress={() => dispatch({ type: "start" })}>{uiWords().retry}</Button>
      </p>
    </Screen>
  );
}

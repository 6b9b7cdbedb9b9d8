import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { post } from "../browser/api.ts";
import { announce } from "../browser/host.ts";
import { currentVisit, showInstead } from "../browser/navigation.ts";
import { device, tab } from "../browser/storage.ts";
import { setupInPage } from "../browser/surroundings.ts";
import { language } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";
import { sayFailure } from "../ui/live.tsx";
import { Loading } from "../ui/on-demand.tsx";
import { Screen } from "../ui/screen.tsx";
import { GameScreen, type Series } from "./game-screen.tsx";
import { setupOf } from "./model.ts";
import { Offer } from "./offer.tsx";
import { openTable } from "./open-table.ts";
import { words } from "./words.ts";

/** Opens a game for any feature, and shows the screen that its phase calls for. */
export function TableScreen({ target, series }: { target: PlayTarget; series?: Series }): VNode {
  const { address, arrival } = currentVisit();
  const hasHints = address.hasCoach && target.kind !== "round";
  // In a puzzle, a warning would give the secret away.
  const mayWarn = hasHints && !("isPuzzle" in target);
  const [open] = useState(() => {
    const setup = target.kind === "challenge" ? setupInPage(target.challenge) : target.setup;
    return openTable({ target, setup, how: arrival, mayWarn }, { tab, device, post, announce });
  });
  useWatched(open.watch);
  useLayoutEffect(() => open.close, []);

  const { dispatch } = open;
  const table = open.current();
  const setup = setupOf(table);
  const failure = table.notice?.reason === "failure" ? table.notice.failure : undefined;
  const isBroken = failure?.kind === "problem" && failure.code === "invalid_challenge";
  useLayoutEffect(() => {
    if (isBroken) showInstead({ kind: "menu", refusal: { reason: "brokenChallenge" } });
  }, [isBroken]);

  // The key closes any dialog when the language changes, so that typing goes on at once.
  if (table.phase === "offered")
    return <Offer key={language()} target={target} game={table.game} dispatch={dispatch} />;
  if (setup)
    return <GameScreen key={language()} {...{ target, table, setup, dispatch, hasHints, mayWarn, series }} />;
  if (!failure || isBroken) return <Loading />;
  return (
    <Screen title="Mystère">
      <p class="banner" role="alert">
        {sayFailure(failure)} <Button onPress={() => dispatch({ type: "start" })}>{words().retry}</Button>
      </p>
    </Screen>
  );
}

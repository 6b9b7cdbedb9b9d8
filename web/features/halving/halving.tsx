import type { VNode } from "preact";
import { LESSON } from "../../../worker/core/address.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { useKeptForm } from "../../saves/forms.ts";
import { progressIn } from "../../table/past-games.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { Button } from "../../ui/button.tsx";
import { useTyping } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import { SLIDES } from "./slides.tsx";
import { words } from "./words.ts";
import "./halving.css";

/** A projector's remote control sends the last two. */
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** « Comprendre »: why halving beats the Démon, one screen at a time. */
export function Halving(): VNode {
  const [fields, change] = useKeptForm("halving", currentVisit().arrival === "link");
  const rank = Number(fields.rank ?? 0);
  const Slide = SLIDES[rank];
  function move(by: number): void {
    if (SLIDES[rank + by]) change({ rank: String(rank + by) });
  }
  useTyping(true, ({ key }) => move(KEY_STEPS[key] ?? 0));
  // A pupil comes from their card, and must be able to show it again.
  const back =
    progressIn(LESSON, thisBrowser).rank > 0 ? { to: LESSON, label: words().backToRounds } : undefined;
  return (
    <Screen key={rank} title={words().title(rank + 1, SLIDES.length)} class="halving" back={back}>
      {Slide && <Slide />}
      <div class="actions">
        {rank > 0 && <Button onPress={() => move(-1)}>{words().previous}</Button>}
        {rank < SLIDES.length - 1 ? (
          <Button class="button primary" onPress={() => move(1)}>
            {words().next}
          </Button>
        ) : (
          <Link class="button primary" to={{ kind: "screen", screen: "referee", exercise: "dichotomie" }}>
            {words().program}
          </Link>
        )}
      </div>
    </Screen>
  );
}

import type { VNode } from "preact";
import type { Target } from "../../worker/core/address.ts";
import type { Setup } from "../../worker/core/setup.ts";
import { nameOf, subtitleOf, titleOf } from "../../worker/core/titles.ts";
import { useText } from "../text/language.ts";
import { useTitle } from "../ui/use-title.ts";

interface GameHeadingProps {
  target: Target;
  setup: Setup;
  isReplay?: boolean | undefined;
  /** `null` for no limit. Absent when no game is under way. */
  triesLeft?: number | null | undefined;
}

export function GameHeading({ target, setup, isReplay, triesLeft }: GameHeadingProps): VNode {
  const text = useText();
  useTitle(titleOf(target, setup, text.lang));
  return (
    <div class="heading">
      <h1>
        {nameOf(setup.game, text.lang)}{" "}
        <small>
          {subtitleOf(target, setup, text.lang)}
          {isReplay && ` (${text.isReplay})`}
        </small>
      </h1>
      {triesLeft !== undefined && (
        <span class="chip">{triesLeft === null ? text.unlimited : text.triesLeft(triesLeft)}</span>
      )}
    </div>
  );
}

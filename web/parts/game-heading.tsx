import type { ComponentChildren, VNode } from "preact";
import type { Setup } from "../../worker/core/setup.ts";
import { presetLabel, textOf } from "../boards/registry.ts";
import { useText } from "../text/use-text.ts";
import { useTitle } from "./use-title.ts";

export function GameHeading({ setup, children }: { setup: Setup; children?: ComponentChildren }): VNode {
  const text = useText();
  const { name } = textOf(setup.game, text);
  const label = presetLabel(setup, text);
  useTitle(`${name}, ${label}`);
  return (
    <div class="heading">
      <h1>
        {name} <small>{label}</small>
      </h1>
      {children}
    </div>
  );
}

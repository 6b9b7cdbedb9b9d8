import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useText } from "../text/language.ts";
import { useFocus } from "../ui/hooks.ts";
import { MenuButton } from "../ui/link.tsx";

/** What can be done once a game is over. The group takes the focus, so that one Enter too many does nothing. */
export function Ending({ children }: { children: ComponentChildren }): VNode {
  const text = useText();
  const group = useFocus<HTMLFieldSetElement>();
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <fieldset ref={group} class="actions" tabIndex={-1} aria-label={text.gameOver}>
      {children}
      <MenuButton />
    </fieldset>
  );
}

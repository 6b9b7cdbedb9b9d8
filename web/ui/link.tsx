import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Address } from "../../worker/core/address.ts";
import { hrefOf, NavigationContext, offersMenu } from "../browser/navigation.ts";
import { useText } from "../text/language.ts";

interface LinkProps {
  /** What differs from the current address. */
  to: Partial<Address>;
  class?: string;
  lang?: string;
  children: ComponentChildren;
}

export const TO_MENU: Partial<Address> = { target: { kind: "menu" } };

/** A real link, which can be copied or opened in a new tab, but which a plain click follows with no reload. */
export function Link({ to, ...attributes }: LinkProps): VNode {
  const { address, go } = useContext(NavigationContext);
  const destination = { ...address, ...to };
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (event.detail < 2) go(destination);
  }
  return <a href={hrefOf(destination)} onClick={follow} {...attributes} />;
}

export function MenuButton(): VNode | null {
  const text = useText();
  if (!offersMenu) return null;
  return (
    <Link to={TO_MENU} class="button">
      {text.menu}
    </Link>
  );
}

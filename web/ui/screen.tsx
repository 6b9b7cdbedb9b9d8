import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Target } from "../../worker/core/address.ts";
import { announceReady, askForHeight, followContentHeight } from "../browser/host.ts";
import { offersMenu } from "../browser/navigation.ts";
import { Icon } from "./button.tsx";
import { useFocus } from "./hooks.ts";
import { LanguageLink, Link } from "./link.tsx";
import { words } from "./words.ts";

/** What every screen tells the browser and a host page. With no `frameHeight`, it asks for that of its content. */
export function useScreen(title: string, frameHeight?: number): void {
  useEffect(() => {
    document.title = `${title} – Mystère`;
  }, [title]);
  useLayoutEffect(() => {
    announceReady();
    return frameHeight === undefined ? followContentHeight() : askForHeight(frameHeight);
  }, [frameHeight]);
}

export interface WayBack {
  to: Target;
  label: string;
}

export const backToTeachers = (): WayBack => ({
  to: { kind: "screen", screen: "teachers" },
  label: words().teachers,
});

export function BackLink({ to = { kind: "menu" }, label = words().menu }: Partial<WayBack>): VNode | null {
  if (!offersMenu) return null;
  return (
    <Link to={to} class="icon-button" aria-label={label}>
      <Icon name="back" />
    </Link>
  );
}

interface ScreenProps {
  title: string;
  class?: string;
  back?: WayBack | undefined;
  children: ComponentChildren;
}

/** Any screen but a game. Its heading takes the focus, so that a screen reader says where a link has led. */
export function Screen({ title, class: name = "", back, children }: ScreenProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  useScreen(title);
  return (
    <div class={`screen ${name}`}>
      <div class="top-bar">
        <BackLink {...back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <LanguageLink />
      </div>
      {children}
    </div>
  );
}

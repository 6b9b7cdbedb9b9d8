import type { VNode } from "preact";
import { useFocus } from "./hooks.ts";
import { useTitle } from "./use-title.ts";
import "./fields.css";

/** Takes the focus, so that a screen reader says where a link has led. */
export function ScreenTitle({ title }: { title: string }): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  useTitle(title);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}

import type { VNode } from "preact";
import type { ApiFailure } from "../browser/api.ts";
import { words } from "./words.ts";

/**
 * Text that changes while it is on screen. A browser that translates the page swaps each text node for
 * one of its own, which Preact would never update, so each new text gets a new element.
 */
export function Live({ children }: { children: string | number }): VNode {
  return <span key={children}>{children}</span>;
}

/** Always in the page, even when empty: screen readers miss a live region that arrives with its text. */
export function Alert({ id, children }: { id?: string; children: string | undefined }): VNode {
  return (
    <p id={id} class="error" role="alert">
      {children && <Live>{children}</Live>}
    </p>
  );
}

export function sayFailure(failure: ApiFailure): string {
  if (failure.kind === "problem") return failure.detail;
  return `${words().failures[failure.kind]} ${words().nothingLost}`;
}

import type { View } from "../../worker/core/protocol.ts";
import { isFramed } from "../surroundings.ts";

/** Any host may listen, so no message holds a token or the secret. */
function post(message: object | string): void {
  if (isFramed) parent.postMessage(message, "*");
}

function announce(type: string, fields: object = {}): void {
  post({ source: "mystere", type, ...fields });
}

let isReady = false;

export function announceReady(): void {
  if (!isReady) announce("ready");
  isReady = true;
}

export function announceMove({ game, history, triesLeft, status, gaveUp }: View): void {
  if (!gaveUp) announce("guess", { game, entry: history.at(-1), triesLeft });
  if (status !== "playing") announce("end", { game, status, guesses: history.length });
}

/** Says the height in our own words, then in those of Canvas, H5P, Embedly and WordPress. */
export function reportHeightToHost(): void {
  if (!isFramed) return;
  const secret = /[?&]secret=(\w+)/.exec(location.hash)?.[1];
  let height = 0;

  function tellWordPress(): void {
    if (secret && height) post({ message: "height", value: height, secret });
  }

  new ResizeObserver(() => {
    const measured = Math.ceil(document.body.getBoundingClientRect().height);
    // An empty page is only waiting for a script: shrinking to it would make the host's page jump.
    if (measured === height || !document.querySelector("main > :not(.language)")) return;
    height = measured;
    announce("resize", { height });
    post({ subject: "lti.frameResize", height });
    post({ context: "h5p", action: "resize", scrollHeight: height });
    post(JSON.stringify({ src: location.href, context: "iframe.resize", height }));
    tellWordPress();
  }).observe(document.body);

  addEventListener("message", ({ data, source }) => {
    if (source === parent && data?.message === "ready" && data.secret === secret) tellWordPress();
  });
}

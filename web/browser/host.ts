import { isFramed } from "./surroundings.ts";

/** Any host may listen, so no message holds a token or the secret. */
function postToHost(message: object | string): void {
  if (isFramed) parent.postMessage(message, "*");
}

export function announce(type: string, fields: object = {}): void {
  postToHost({ source: "mystere", type, ...fields });
}

let isReady = false;

export function announceReady(): void {
  if (!isReady) announce("ready");
  isReady = true;
}

const wordPressSecret = /[?&]secret=(\w+)/.exec(location.hash)?.[1];
let lastHeight = 0;

function tellWordPress(): void {
  if (wordPressSecret) {
    postToHost({ message: "height", value: lastHeight || innerHeight, secret: wordPressSecret });
  }
}

/** Says the height in our own words, then in those of Canvas, H5P, Embedly and WordPress. */
export function askForHeight(height: number): void {
  if (height === lastHeight) return;
  lastHeight = height;
  announce("resize", { height });
  postToHost({ subject: "lti.frameResize", height });
  postToHost({ context: "h5p", action: "resize", scrollHeight: height });
  postToHost(JSON.stringify({ src: location.href, context: "iframe.resize", height }));
  tellWordPress();
}

/** Asks for the height of the page's content whenever it changes, until the function that it returns is called. */
export function followContentHeight(): () => void {
  const { body } = document;
  const observer = new ResizeObserver(() => askForHeight(Math.ceil(body.getBoundingClientRect().height)));
  observer.observe(body);
  return () => observer.disconnect();
}

/** WordPress hides the frame until it hears a height, and Chromium measures nothing in a hidden frame. */
export function greetWordPress(): void {
  tellWordPress();
  addEventListener("message", ({ data, source }) => {
    if (source === parent && data?.message === "ready" && data.secret === wordPressSecret) tellWordPress();
  });
}

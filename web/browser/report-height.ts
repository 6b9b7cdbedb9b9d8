import { announce, postToHost } from "./host.ts";

/** Says the height in our own words, then in those of Canvas, H5P, Embedly and WordPress. */
export function reportHeightToHost(): void {
  const secret = /[?&]secret=(\w+)/.exec(location.hash)?.[1];
  let height = 0;

  function tellWordPress(): void {
    if (secret) postToHost({ message: "height", value: height || innerHeight, secret });
  }

  // WordPress hides the frame until it hears a height, and Chromium measures nothing in a hidden frame.
  tellWordPress();

  new ResizeObserver(() => {
    const measured = Math.ceil(document.body.getBoundingClientRect().height);
    // An empty page is only waiting for a script: shrinking to it would make the host's page jump.
    if (measured === height || !document.querySelector("main > :not(.language)")) return;
    height = measured;
    announce("resize", { height });
    postToHost({ subject: "lti.frameResize", height });
    postToHost({ context: "h5p", action: "resize", scrollHeight: height });
    postToHost(JSON.stringify({ src: location.href, context: "iframe.resize", height }));
    tellWordPress();
  }).observe(document.body);

  addEventListener("message", ({ data, source }) => {
    if (source === parent && data?.message === "ready" && data.secret === secret) tellWordPress();
  });
}

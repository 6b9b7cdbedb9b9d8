// Runs in the host's page, as /embed.js. The sender is matched by its window, since a sandboxed frame has no origin.
addEventListener("message", ({ data, source }: MessageEvent) => {
  if (data?.source !== "mystere" || data.type !== "resize" || !Number.isFinite(data.height)) return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow !== source) continue;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.height}px`;
  }
});

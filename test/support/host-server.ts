import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Serves a course page from a second origin. The test browser lets a frame store only under the same name. */
export async function serveHost(html, { allowsStorage = false } = {}) {
  const server = createServer((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(`<!doctype html>${html}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${allowsStorage ? "127.0.0.1" : "localhost"}:${server.address().port}/`;
}

import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { newDevice, newTab, origin } from "./browser.ts";

export const SANDBOX = 'sandbox="allow-scripts"';

export const frameLine = (query, attributes = "") =>
  `<iframe title="Jeu" src="${origin}/embed${query}" ${attributes} width="600" height="640"></iframe>`;

/** Serves a course page from a second origin. The test browser lets a frame store only under the same name. */
export async function serveHost(html, { allowsStorage = false } = {}) {
  const server = createServer((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(`<!doctype html>${html}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${allowsStorage ? "127.0.0.1" : "localhost"}:${server.address().port}/`;
}

export async function frameAt(page, rank = 0) {
  return (await page.locator("iframe").nth(rank).elementHandle()).contentFrame();
}

export async function openHost(html, { allowsStorage, ...options } = {}) {
  const page = await newTab(await newDevice(options));
  await page.goto(await serveHost(html, { allowsStorage }));
  return { page, frame: await frameAt(page) };
}

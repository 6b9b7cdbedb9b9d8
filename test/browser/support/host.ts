import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { newDevice, newTab, origin } from "./browser.ts";

export const SANDBOX = 'sandbox="allow-scripts"';

export const frameLine = (query, attributes = "") =>
  `<iframe title="Jeu" src="${origin}/embed${query}" ${attributes} width="600" height="640"></iframe>`;

/** Serves a course page from a second site: `localhost`, where the Worker is at 127.0.0.1. */
export async function serveHost(html) {
  const server = createServer((_request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(`<!doctype html>${html}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://localhost:${server.address().port}/`;
}

export async function frameAt(page, rank = 0) {
  return (await page.locator("iframe").nth(rank).elementHandle()).contentFrame();
}

export async function openHost(html, options = {}) {
  const page = await newTab(await newDevice(options));
  await page.goto(await serveHost(html));
  return { page, frame: await frameAt(page) };
}

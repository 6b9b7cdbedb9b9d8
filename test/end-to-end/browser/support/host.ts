import { serveHost } from "../../../support/host-server.ts";
import { newDevice, newTab, origin } from "./browser.ts";

export const SANDBOX = 'sandbox="allow-scripts"';

export const frameLine = (query, attributes = "") =>
  `<iframe title="Jeu" src="${origin}/embed${query}" ${attributes} width="600" height="640"></iframe>`;

export async function frameAt(page, rank = 0) {
  return (await page.locator("iframe").nth(rank).elementHandle()).contentFrame();
}

export async function openHost(html, { allowsStorage, ...options } = {}) {
  const page = await newTab(await newDevice(options));
  await page.goto(await serveHost(html, { allowsStorage }));
  return { page, frame: await frameAt(page) };
}

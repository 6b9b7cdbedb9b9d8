import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { buildCommand, buildPage } from "../../scripts/build.ts";
import { findOrInstallChromium } from "../../scripts/chromium.ts";
import { TEST_KEY } from "../support/keys.ts";
import { median } from "./server.ts";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const VISITS = 9;

/** From the start of the navigation until « Valider » is in the page. */
async function firstVisit(browser, url) {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector(".controls .primary")) resolve(performance.now());
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(url);
  const milliseconds = await page.evaluate(() => window.playable);
  await page.close();
  return milliseconds;
}

/** Against the `mystere` command, which compresses its files as Cloudflare does. */
export async function timeToBoard() {
  await buildPage();
  await buildCommand();
  const env = { ...process.env, GAME_KEYS: TEST_KEY };
  const server = spawn(process.execPath, ["dist/node/main.js", "--port", "0"], { env });
  const [origin] = /http:\/\/[\d.:]+/.exec((await once(server.stdout, "data"))[0]);
  const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
  try {
    const times = [];
    for (let visit = 0; visit < VISITS; visit++)
      times.push(await firstVisit(browser, `${origin}/play?game=mastermind`));
    const trips = (median(times) / SLOW_LINK.latency).toFixed(1);
    console.log(
      `a playable board on a slow link: ${Math.round(median(times))} ms, ${trips} times its latency`,
    );
  } finally {
    await browser.close();
    server.kill();
  }
}

import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { newTab, origin } from "./support/browser.ts";
import { frameLine, openHost, SANDBOX } from "./support/host.ts";
import { button, play } from "./support/player.ts";

const BUDGET_BYTES = 40 * 1024;

test.each(["number", "mastermind"])(
  "/play loads at most 40 KB for %s, all from its own origin",
  async (game) => {
    const page = await newTab();
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(`/play?game=${game}`, { waitUntil: "networkidle" });
    await button(page, "Valider").waitFor();

    let total = 0;
    for (const request of requests.filter((one) =>
      ["document", "stylesheet", "script"].includes(one.resourceType()),
    )) {
      total += gzipSync(await (await request.response()).body(), { level: 9 }).length;
    }
    console.log(`/play?game=${game} loads ${total} bytes gzipped`);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(origin))).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
  },
);

test("a guess is one request with no preflight, even from a sandbox", async () => {
  const { page, frame } = await openHost(frameLine("?game=number", SANDBOX));
  await button(frame, "Valider").waitFor();
  // Playwright's own events leave preflights out.
  const network = await page.context().newCDPSession(frame);
  await network.send("Network.enable");
  const sent = [];
  network.on("Network.requestWillBeSent", ({ request }) => sent.push(`${request.method} ${request.url}`));
  await play(frame, 0);
  expect(sent).toEqual([`POST ${origin}/api/guess`]);
});

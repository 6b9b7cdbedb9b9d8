import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { challengeQuery, newTab, origin } from "./support/browser.ts";
import { frameLine, openHost, SANDBOX } from "./support/host.ts";
import { button, closeDialog, expectText, link, play, winAfter } from "./support/player.ts";

const BUDGET_BYTES = 128 * 1024;

test.each(["number", "mastermind", "number&lang=en", "mastermind&lang=en"])(
  "/play loads at most 128 KB for %s, all from its own origin",
  async (game) => {
    const page = await newTab();
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(`/play?game=${game}`, { waitUntil: "networkidle" });
    await button(page, /Valider|Submit/).waitFor();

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

describe.each(["fr", "en"])("in %s, on a first visit", (lang) => {
  const typesNumber = (page) => page.getByRole("textbox").fill("42");
  const tapsColour = async (page) => {
    await page.locator(".colour").first().click();
    await button(page, /^(Pion|Peg) 1\s?: (Jaune|Yellow)/).waitFor();
  };

  test.each([
    ["the number board", async () => "/play?game=number", typesNumber],
    ["the code board", async () => "/play?game=mastermind", tapsColour],
    ["a challenge", async () => `/play${await challengeQuery({ game: "mastermind" })}`, tapsColour],
    ["a class's first round", async () => "/play?classCode=K7P4QX", tapsColour],
    ["the menu", async () => "/?theme=light", (page) => link(page, /^NSI/).waitFor()],
  ])("%s takes input after two round trips", async (_name, address, use) => {
    const page = await newTab();
    const path = `${await address()}&lang=${lang}`;
    const html = await (await fetch(origin + path)).text();
    const named = [...html.matchAll(/<(?:script|link)[^>]* (?:src|href)="(\/[^"]+)"/g)].map(
      ([, file]) => origin + file,
    );
    expect(html).not.toContain("<template");

    // The first trip brings the HTML, and the second all that it names. Any other request is held for ever.
    await page.route("**", (route) => {
      const request = route.request();
      if (request.isNavigationRequest() || named.includes(request.url())) route.continue();
    });
    await page.goto(path, { waitUntil: "commit" });
    await use(page);
  });
});

test("a guess is one request with no preflight, even from a sandbox", { tags: "journey" }, async () => {
  const { page, frame } = await openHost(frameLine("?game=number", SANDBOX));
  await play(frame, 0);
  // Playwright's own events leave preflights out.
  const network = await page.context().newCDPSession(frame);
  await network.send("Network.enable");
  const sent = [];
  network.on("Network.requestWillBeSent", ({ request }) => sent.push(`${request.method} ${request.url}`));
  await play(frame, 0);
  expect(sent).toEqual([`POST ${origin}/api/guess`]);
});

test("with the network cut, the rules, an ending and the next round's button still show", async () => {
  const page = await newTab();
  await page.goto("/");
  await link(page, /^NSI/).waitFor();
  await page.route("**/assets/**", (route) => route.abort());
  await link(page, /^Facile/).click();
  await winAfter(page, 0);
  await button(page, "Nouvelle partie").waitFor();

  const pupil = await newTab();
  await pupil.goto("/play?classCode=K7P4QX");
  await pupil.route("**/assets/**", (route) => route.abort());
  await winAfter(pupil, 0);
  await pupil.context().setOffline(true);
  await button(pupil, "Règles du jeu").click();
  await expectText(pupil.getByRole("dialog"), "Trouvez le code");
  await closeDialog(pupil);
  await button(pupil, "Manche 2").waitFor();
});

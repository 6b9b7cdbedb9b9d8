import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  challengeQuery,
  holdRequests,
  newDevice,
  newTab,
  origin,
  PHONE,
  PROJECTOR,
} from "./support/browser.ts";
import { frameLine, openHost, SANDBOX } from "./support/host.ts";
import { card, pickLevel } from "./support/menu.ts";
import { boxesOf, button, closeDialog, expectText, link, miss, play, winAfter } from "./support/player.ts";

/** The font has a budget of its own: the board does not wait for it, and it would leave the page 4 KB to grow. */
const BUDGET_BYTES = { page: 128 * 1024, font: 40 * 1024 };

test.each(["number", "mastermind", "number&lang=en", "mastermind&lang=en"])(
  "/play loads at most 168 KB for %s, font included, all from its own origin",
  async (game) => {
    const page = await newTab();
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto(`/play?game=${game}`, { waitUntil: "networkidle" });
    await button(page, /Valider|Submit/).waitFor();

    async function weigh(...types) {
      let total = 0;
      for (const request of requests.filter((one) => types.includes(one.resourceType()))) {
        total += gzipSync(await (await request.response()).body(), { level: 9 }).length;
      }
      return total;
    }
    const bytes = { page: await weigh("document", "stylesheet", "script"), font: await weigh("font") };
    console.log(`/play?game=${game} loads ${bytes.page} bytes gzipped, and ${bytes.font} of font`);
    expect(bytes.page).toBeLessThanOrEqual(BUDGET_BYTES.page);
    expect(bytes.font).toBeGreaterThan(0);
    expect(bytes.font).toBeLessThanOrEqual(BUDGET_BYTES.font);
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
    [
      "a board that is reached from the home page",
      async () => "/?theme=light",
      async (page) => {
        await pickLevel(page, "(Code mystère|Mystery Code)", "Super");
        await tapsColour(page);
      },
    ],
    [
      "a board that is reached from its list",
      async () => "/?screen=number",
      async (page) => {
        await link(page, /^Normal/).click();
        await typesNumber(page);
      },
    ],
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

/** The faces that have been asked for. With `swap`, a browser shows the text meanwhile in another font. */
const facesOf = (scope) =>
  scope.evaluate(() =>
    [...document.fonts]
      .filter(({ status }) => status !== "unloaded")
      .map((face) => `${face.display} ${face.status}`),
  );

describe.each([PHONE, PROJECTOR])("at $width px", (viewport) => {
  test.each(["number", "mastermind"])(
    "%s is played before the font comes, and does not jump then",
    async (game) => {
      const page = await newTab(await newDevice({ viewport }));
      const { held } = await holdRequests(page, "**/*.woff2");
      await page.goto(`/play?game=${game}`, { waitUntil: "commit" });
      await miss(page, 1);
      expect(await facesOf(page)).toEqual(["swap loading"]);
      const parts = page.locator(
        ".top-bar, .board, .lid, .row, .peg, .controls, .controls :is(button, input)",
      );
      const before = await boxesOf(parts);

      await (await held).continue();
      await expect.poll(() => facesOf(page)).toEqual(["swap loaded"]);
      const moves = (await boxesOf(parts)).flatMap((box, rank) =>
        ["left", "top", "right", "bottom"].map((side) => Math.abs(box[side] - before[rank][side])),
      );
      expect(Math.max(...moves)).toBeLessThanOrEqual(1);
    },
  );
});

test("a sandbox gets the font too, and its licence is served", async () => {
  const { frame } = await openHost(frameLine("?game=number", SANDBOX));
  await expect.poll(() => facesOf(frame)).toEqual(["swap loaded"]);
  expect(await (await fetch(`${origin}/licenses.md`)).text()).toMatch(/nunito.*SIL Open Font License/is);
});

test("a guess is one request with no preflight, even from a sandbox", { tags: "journey" }, async () => {
  const { page, frame } = await openHost(frameLine("?game=number", SANDBOX));
  await play(frame, 0);
  await frame.evaluate(() => document.fonts.ready);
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
  await card(page, "Nombre mystère").waitFor();
  await page.route("**/assets/**", (route) => route.abort());
  await pickLevel(page, "Nombre mystère", "Facile");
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

import { expect, test } from "vitest";
import { holdRequests, newTab, open } from "./support/browser.ts";
import { button, expectText } from "./support/player.ts";

/** Skips the seconds for which the sentence holds back. */
const skipWait = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });

test.each([
  ["", /^Le jeu n’a pas encore démarré : la connexion est lente, ou ce navigateur est trop ancien[^:]*$/],
  ["&lang=en", /^The game has not started yet: the connection is slow, or this browser is too old/],
])("while no file arrives, a sentence names both causes (%s)", async (lang, sentence) => {
  const page = await newTab();
  await holdRequests(page, "**/assets/**");
  await page.goto(`/play?game=number${lang}`, { waitUntil: "commit" });
  await page.locator("#not-started").waitFor({ state: "attached" });
  await skipWait(page);
  await expectText(page.locator("body"), sentence);
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType("paint").length))
    .toBeGreaterThan(0);
});

test("the sentence holds back for a few seconds, and stays if the script never runs", async () => {
  const page = await newTab();
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto("/play?game=number");
  const sentence = page.locator("#not-started");
  expect(await sentence.evaluate((element) => getComputedStyle(element).animationDuration)).toBe("4s");
  await skipWait(page);
  expect(await sentence.isVisible()).toBe(true);
});

test("the sentence goes once the script has started", async () => {
  const page = await open("/play?game=number");
  await button(page, "Valider").waitFor();
  expect(await page.locator("#not-started").count()).toBe(0);
});

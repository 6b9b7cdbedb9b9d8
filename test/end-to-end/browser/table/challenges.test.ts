import { expect, test } from "vitest";
import frozen from "../../../frozen/device-v1.json";
import { serveHost } from "../../../support/host-server.ts";
import { anotherTab, callApi, holdRequests, open, PHONE } from "../support/browser.ts";
import { frameAt, frameLine, openHost, SANDBOX } from "../support/host.ts";
import { card } from "../support/menu.ts";
import {
  alerts,
  button,
  chooseOption,
  coachHasPlayed,
  expectAccessible,
  expectRows,
  expectText,
  link,
  play,
  share,
  status,
  textOf,
  winAfter,
  write,
} from "../support/player.ts";
import { expectFigures, storedOn } from "../support/storage.ts";

const makeChallenge = async () => (await callApi("challenges", { game: "number", secret: 73 })).url;

test.each([
  ["a full stop", (url) => `${url}.`],
  ["a bracket", (url) => `${url})`],
  ["a line break", (url) => `${url.slice(0, 90)}%0D%0A${url.slice(90)}`],
])("a challenge link with %s opens", async (_name, mangle) => {
  const page = await open(mangle(await makeChallenge()));
  await play(page, 73);
  await expectText(status(page), "Bravo");
});

test("a challenge that was cut gives the possible causes, then the menu", async () => {
  const page = await open((await makeChallenge()).slice(0, -9));
  await expectText(alerts(page), /coupé ou modifié.*autre site.*clé/);
  await card(page, "Nombre mystère").waitFor();
});

test("the next pupil sees neither guesses nor secret until asked", { tags: "journey" }, async () => {
  const url = await makeChallenge();
  const first = await open(url, { viewport: PHONE });
  await play(first, 41);

  const second = await anotherTab(first, url);
  await button(second, "Reprendre").waitFor();
  expect(await textOf(second.locator("body"))).not.toMatch(/\b41\b/);
  await expectAccessible(second);
  await button(second, "Reprendre").click();
  await play(second, 73);

  await second.reload();
  for (const page of [second, await anotherTab(first, url)]) {
    await button(page, "Voir le résultat").waitFor();
    expect(await textOf(page.locator("body"))).not.toMatch(/\b73\b/);
    await button(page, "Voir le résultat").click();
    await expectText(status(page), "Trouvé en 2 essais");
  }
});

test("Back from another site offers a finished challenge, even out of the back-forward cache", async () => {
  const page = await open(await makeChallenge());
  await play(page, 73);
  await button(page, "Partager").waitFor();
  await page.evaluate(() => {
    window.wasKept = true;
  });
  await page.goto(await serveHost("<p>Ailleurs</p>"));
  // Playwright loses track of a page that comes back from that cache, so the browser is asked directly.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Runtime.evaluate", { expression: "history.back()" });
  const shown = async () =>
    (await browser.send("Runtime.evaluate", { expression: "window.wasKept + document.body.innerText" }))
      .result.value;
  await expect.poll(shown).toMatch(/^true.*Voir le résultat/s);
  expect(await shown()).not.toMatch(/\b73\b/);
});

test("a framed challenge is only offered to the next pupil, whose game is a replay", async () => {
  const { page, frame } = await openHost(frameLine(new URL(await makeChallenge()).search), {
    allowsStorage: true,
  });
  await play(frame, 46, 48);
  await page.goto(page.url());
  const next = await frameAt(page);
  await button(next, "Reprendre").waitFor();
  expect(await textOf(next.locator("body"))).not.toMatch(/\b4[68]\b/);
  await button(next, "Rejouer").click();
  await play(next, 73);
  await expectText(status(next), /Trouvé en 1 essai vous.*coach.* Partie rejouée : elle ne compte pas/);
});

test("Back and a bookmark do not show the rows of a challenge that was left, but a reload does", async () => {
  const page = await open(await makeChallenge());
  await play(page, 41);
  await page.reload();
  await expectRows(page, 1);
  await link(page, "Menu").click();
  await page.goBack();
  await button(page, "Reprendre").click();
  await page.goto(page.url());
  await button(page, "Reprendre").waitFor();
});

test("one's own invitation is a replay, and a friend's first game", async () => {
  const page = await open("/play?game=number");
  const secret = await winAfter(page, 1);
  const url = (await share(page)).at(-1);
  const [own, friend] = [await anotherTab(page, url), await open(url)];
  for (const tab of [own, friend]) await play(tab, secret);
  await expectText(status(own), "rejouée");
  await expectFigures(own, "Parties jouées 1 ");
  await expectFigures(friend, "Parties jouées 1 ");
});

test("a replay is marked, uncounted, and leaves the first result", async () => {
  const url = await makeChallenge();
  const page = await open(url);
  await play(page, 1, 73);
  await chooseOption(page, "Recommencer", "Oui, recommencer");
  await expectRows(page, 0);
  await play(page, 73);
  await expectText(page.getByRole("heading", { level: 1 }), "(rejouée)");
  const shared = await share(page);
  expect([shared[0], shared.at(-1)]).toEqual([expect.stringContaining("(rejouée)"), url]);

  const later = await anotherTab(page, url);
  await button(later, "Voir le résultat").click();
  await expectText(status(later), "Trouvé en 2 essais");
  await expectFigures(later, "Parties jouées 1 ");
});

test("with no storage, a frame still hides a finished challenge after a reload, and marks its replay", async () => {
  const { frame } = await openHost(frameLine(new URL(await makeChallenge()).search, SANDBOX));
  await play(frame, 73);
  await frame.evaluate(() => location.reload());
  await button(frame, "Voir le résultat").waitFor();
  await button(frame, "Rejouer").click();
  await expectText(frame.getByRole("heading"), "(rejouée)");
});

test("a late reply in another tab does not overwrite a finished result", async () => {
  const url = await makeChallenge();
  const slow = await open(url);
  const { held } = await holdRequests(slow, "**/api/guess");
  await write(slow, 73);
  await button(slow, "Valider").click();

  const quick = await anotherTab(slow, url);
  await play(quick, 1, 2, 73);
  await coachHasPlayed(quick);
  await expect.poll(() => storedOn(slow)).toHaveProperty("mystere:statistics");
  const finished = await storedOn(quick);
  await (await held).continue();
  await button(slow, "Voir le résultat").click();
  await expectText(status(slow), "Trouvé en 3 essais");
  expect(await storedOn(slow)).toEqual(finished);
});

test("a frozen result still opens", async () => {
  const page = await open("/");
  await page.evaluate(
    ({ key, stored }) => localStorage.setItem(key, JSON.stringify(stored)),
    frozen.remembered,
  );
  await page.goto(frozen.remembered.address);
  await button(page, "Voir le résultat").click();
  await expectText(status(page), "Trouvé en 2 essais");
});

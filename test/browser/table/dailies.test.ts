import { expect, test } from "vitest";
import { newDevice, newTab, peek } from "../support/browser.ts";
import { button, expectRows, expectText, link, play, winAfter } from "../support/player.ts";
import { expectFigures, storedOn } from "../support/storage.ts";

const DAILY = "/play?game=number&daily=today";

async function openAt(time, timezoneId, path = DAILY) {
  const page = await newTab(await newDevice({ timezoneId }));
  await page.clock.setFixedTime(time);
  await page.goto(path);
  return page;
}

test.each([
  ["2025-03-30T22:00:00Z", "30 mars", "31 mars"],
  ["2026-10-25T23:00:00Z", "25 octobre", "26 octobre"],
])(
  "in Paris the day turns at %s, after a clock change, and adds one day to the streak",
  async (midnight, before, after) => {
    const page = await openAt(Date.parse(midnight) - 1000, "Europe/Paris");
    await expectText(page.getByRole("heading"), `Jeu du ${before}`);
    await winAfter(page, 0);
    await expectFigures(page, "jeu du jour 1 jour ");

    await page.clock.setFixedTime(midnight);
    await page.goto(DAILY);
    await expectText(page.getByRole("heading"), `Jeu du ${after}`);
    await winAfter(page, 0);
    await expectFigures(page, "jeu du jour 2 jours");
  },
);

test("Paris and Montréal have the same secret, each on its own 1 December", async () => {
  const wide = `${DAILY}&max=1000000000`;
  const paris = await openAt("2026-11-30T23:30:00Z", "Europe/Paris", wide);
  const montreal = await openAt("2026-12-02T04:30:00Z", "America/Montreal", wide);
  expect(await peek(paris)).toBe(await peek(montreal));
  await expectText(montreal.getByRole("heading"), "1er décembre");
});

test("a game begun at 23:58 and won at 00:02 counts, and is shared, for the day on which it began", async () => {
  const page = await openAt("2026-12-01T23:58:00+01:00", "Europe/Paris");
  const secret = await peek(page);
  expect(await button(page, "Abandonner").count()).toBe(0);
  await play(page, 0);
  await page.clock.setFixedTime("2026-12-02T00:02:00+01:00");
  await page.reload();
  await expectRows(page, 1);
  await play(page, secret);
  await button(page, "Partager le résultat").click();
  expect(await page.getByLabel("Texte à copier").inputValue()).toContain("daily=2026-12-01");
  await expectFigures(page, "jeu du jour 1 jour ");
  expect(JSON.parse((await storedOn(page))["mystere:statistics"]).streak.lastDate).toBe("2026-12-01");
});

test("a tab left open overnight offers the new day, not yesterday's unfinished game", async () => {
  const page = await openAt("2026-12-01T18:00:00+01:00", "Europe/Paris");
  await play(page, 0);
  await link(page, "Menu").click();
  const daily = link(page, /Jeu du jour/).first();
  await expectText(daily, "1er décembre");
  await page.clock.setFixedTime("2026-12-02T08:00:00+01:00");
  await expectText(daily, "2 décembre");
  await daily.click();
  await expectText(page.getByRole("main"), /Jeu du 2 décembre.*\(1\) 0 </);
});

test("yesterday's unfinished game, once reloaded, leads to today's", async () => {
  const page = await openAt(
    "2026-12-01T18:00:00+01:00",
    "Europe/Paris",
    "/embed?game=number&preset=facile&daily=today",
  );
  await play(page, 0);
  await page.clock.setFixedTime("2026-12-02T08:00:00+01:00");
  await page.reload();
  await button(page, "Jeu du jour").click();
  await expectText(page.getByRole("main"), /Jeu du 2 décembre \(Facile\).*\(1\/10\)/);
});

test("a missed day ends the streak, and playing it late does not mend it", async () => {
  const page = await openAt("2026-12-01T12:00:00Z", "Europe/Paris");
  await winAfter(page, 0);
  await expectFigures(page, "jeu du jour 1 jour ");
  await page.clock.setFixedTime("2026-12-03T12:00:00Z");
  await page.goto("/play?game=number&daily=2026-12-02");
  await winAfter(page, 0);
  await expectFigures(page, "gagnées 2 Série du jeu du jour 0 jour Meilleure série 1 jour");
});

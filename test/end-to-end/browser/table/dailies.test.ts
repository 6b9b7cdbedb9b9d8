import { expect, test } from "vitest";
import frozen from "../../../frozen/device-v1.json";
import { anotherTab, holdRequests, newDevice, newTab, PHONE, peek } from "../support/browser.ts";
import {
  alerts,
  button,
  chooseOption,
  closeDialog,
  expectAccessible,
  expectRows,
  expectText,
  link,
  main,
  play,
  rows,
  share,
  status,
  textOf,
  winAfter,
} from "../support/player.ts";
import { expectFigures, storedOn } from "../support/storage.ts";

const DAILY = "/play?game=number&daily=today";

const today = (page) => page.getByRole("region", { name: "Jeux du jour" });

async function openAt(time, timezoneId, path = DAILY) {
  const page = await newTab(await newDevice({ timezoneId, viewport: PHONE }));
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
    await expectFigures(page, "jeux du jour 1 jour ");

    await page.clock.setFixedTime(midnight);
    await page.goto(DAILY);
    await expectText(page.getByRole("heading"), `Jeu du ${after}`);
    await winAfter(page, 0);
    await expectFigures(page, "jeux du jour 2 jours");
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
  await play(page, 0);
  await page.clock.setFixedTime("2026-12-02T00:02:00+01:00");
  await page.reload();
  await expectRows(page, 1);
  await play(page, secret);
  expect((await share(page)).at(-1)).toContain("daily=2026-12-01");
  await expectFigures(page, "jeux du jour 1 jour ");
  expect(JSON.parse((await storedOn(page))["mystere:statistics"]).runs).toEqual([
    ["2026-12-01", "2026-12-01"],
  ]);
});

test("a tab left open overnight offers the new day, not yesterday's unfinished game", async () => {
  const page = await openAt("2026-12-01T18:00:00+01:00", "Europe/Paris");
  await play(page, 0);
  await link(page, "Menu").click();
  await expectText(today(page), /^Aujourd’hui 1er décembre.*Nombre en cours/);
  await page.clock.setFixedTime("2026-12-02T08:00:00+01:00");
  await expectText(today(page), /^Aujourd’hui 2 décembre.*Nombre à jouer/);
  await link(page, "Nombre à jouer").click();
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

test("the home page shows how far each of today's games has got, and an ending leads to the next", {
  tags: "journey",
}, async () => {
  const page = await openAt("2026-12-01T17:00:00+01:00", "Europe/Paris", "/");
  await expectText(today(page), /Nombre à jouer Code à jouer Énigme à jouer$/);
  await link(page, "Code à jouer").click();
  // More tries than the coach ever takes: beating it would be the news, in the place of the streak.
  const secret = await winAfter(page, 5);
  await expectText(status(page), "1 jour de suite");
  await expectText(page.locator(".ending"), /^Nombre du jour Analyser Partager$/);
  await expectAccessible(page);
  await link(page, "Nombre du jour").click();
  await expectText(page.getByRole("heading"), "Nombre mystère Jeu du 1er décembre");
  await winAfter(page, 0);
  await link(page, "Énigme du jour").click();
  await expectText(page.getByRole("heading"), "Énigme du 1er décembre");
  await rows(page).first().waitFor();
  await link(page, "Menu").click();
  await expectText(today(page), /1 jour de suite .*Nombre en 1 essai Code en 6 essais Énigme en cours$/);
  expect(await page.content()).not.toContain(secret);
  await expectAccessible(page);
});

test("with a streak of 4, a daily begun at 23:57 and finished after the next day's makes 6", async () => {
  const page = await openAt("2026-12-03T23:57:00+01:00", "Europe/Paris", "/");
  const stored = { ...frozen.statistics.stored, streak: { lastDate: "2026-12-02", length: 4, best: 4 } };
  await page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [frozen.statistics.key, JSON.stringify(stored)],
  );
  await link(page, "Nombre à jouer").click();
  const secret = await peek(page);
  await play(page, 0);
  await page.clock.setFixedTime("2026-12-04T00:05:00+01:00");
  await winAfter(await anotherTab(page, DAILY), 0);

  await link(page, "Menu").click();
  await button(page, /^Reprendre.*Jeu du 3 décembre/).click();
  await button(page, /^Reprendre$/).click();
  // Once the coach has played, beating it is the news.
  await holdRequests(page, "**/solver-worker*");
  await play(page, secret);
  await expectText(status(page), "6 jours de suite");
  await expectFigures(page, "jour 6 jours Meilleure série 6 jours");
});

test("a puzzle that was looked at before midnight can be finished after it, for its own day", async () => {
  const page = await openAt("2026-12-01T23:57:00+01:00", "Europe/Paris", "/play?mode=puzzle&daily=today");
  const secret = await peek(page);
  await rows(page).first().waitFor();
  await page.clock.setFixedTime("2026-12-02T00:03:00+01:00");
  await page.reload();
  await expectText(page.getByRole("heading"), "Énigme du 1er décembre");
  await link(page, "Menu").click();
  await button(page, /^Reprendre.*Énigme du 1er décembre/).click();
  await play(page, secret);
  await expectText(status(page), "1 jour de suite");
});

test("a daily that was left untouched overnight becomes today's", async () => {
  const page = await openAt("2026-12-01T18:00:00+01:00", "Europe/Paris");
  await peek(page);
  await page.clock.setFixedTime("2026-12-04T08:00:00+01:00");
  await expectText(page.getByRole("heading"), "Jeu du 4 décembre");
});

test("a device that sleeps on yesterday's finished daily offers today's, with no reload", async () => {
  const page = await openAt("2026-12-01T18:00:00+01:00", "Europe/Paris", "/embed?game=number&daily=today");
  await winAfter(page, 0);
  await page.clock.setFixedTime("2026-12-02T08:00:00+01:00");
  await button(page, "Jeu du jour").click();
  await expectText(main(page), /Jeu du 2 décembre 0 < \? < 101/);
});

test("a link dated in Paris plays in Martinique, where it is still the day before, and counts for its own date", async () => {
  const page = await openAt(
    "2026-12-02T00:30:00+01:00",
    "America/Martinique",
    "/play?game=number&daily=2026-12-02",
  );
  await winAfter(page, 0);
  expect(await textOf(status(page))).not.toContain("de suite");
  await expectFigures(page, "jeux du jour 0 jour ");
  expect(JSON.parse((await storedOn(page))["mystere:statistics"]).runs).toEqual([
    ["2026-12-02", "2026-12-02"],
  ]);
});

test("the calendar opens a past day, marks it once done, and mends no streak", async () => {
  const page = await openAt("2026-12-02T12:00:00Z", "Europe/Paris", "/");
  await link(page, /calendrier/).click();
  expect(await button(page, /^3 décembre/).isDisabled()).toBe(true);
  await button(page, "Mois précédent").click();
  await button(page, "29 novembre, 0 sur 3").click();
  await link(page, "Nombre à jouer").click();
  await expectText(page.getByRole("heading"), "Jeu du 29 novembre");
  await winAfter(page, 1);
  await page.goBack();
  await button(page, "29 novembre, 1 sur 3").waitFor();
  expect(await textOf(page.locator(".day-card"))).toContain("Nombre en 2 essais");
  await expectAccessible(page);
  await expectFigures(page, "jour 0 jour Meilleure série 0 jour");
  await link(page, "Menu").click();
  await link(page, /calendrier/).click();
  await expectText(page.locator(".calendar .day-card"), /^2 décembre/);
});

test("a daily that is open in two tabs shows the same rows in both, and its win counts", async () => {
  const first = await openAt("2026-12-01T12:00:00Z", "Europe/Paris");
  const secret = await peek(first);
  await play(await anotherTab(first, DAILY), 0);
  await expectRows(first, 1);
  await play(first, secret);
  await link(first, "Menu").click();
  await expectText(today(first), /1 jour de suite.*Nombre en 2 essais/);
});

test("the day's puzzle cannot be started again before its guess, and a replay that was lost spoils it", async () => {
  const page = await openAt("2026-12-01T12:00:00Z", "Europe/Paris", "/");
  await link(page, "Énigme à jouer").click();
  const secret = await peek(page);
  await chooseOption(page);
  expect(await textOf(page.getByRole("dialog"))).not.toContain("Recommencer");
  await closeDialog(page);
  await button(page, "Indice").click();
  await expectText(page.locator(".hint"), /Regardez|Supposez|Comptez/);
  await link(page, "Menu").click();
  await link(page, "Énigme en cours").click();
  await button(page, "Rejouer").click();
  await rows(page).first().waitFor();
  await play(page, secret === "JJJJ" ? "OOOO" : "JJJJ");
  await link(page, "Menu").click();
  await link(page, "Énigme partie perdue, rejouée").waitFor();
});

test.each([
  ["fast", 3, DAILY],
  ["slow", -3, `/play?game=number&daily=${new Date().toISOString().slice(0, 10)}`],
])("a clock that is three days %s is named as the cause", async (_name, days, path) => {
  const page = await openAt(Date.now() + days * 86_400_000, "Europe/Paris", path);
  await expectText(
    alerts(page),
    /Pour cet appareil, nous sommes le \d.* 20\d\d\. Si c’est faux, corrigez sa date/,
  );
});

test("a daily of last year is titled and shared with its year", async () => {
  const page = await openAt("2026-12-01T12:00:00Z", "Europe/Paris", "/play?game=number&daily=2025-12-01");
  await winAfter(page, 0);
  await expectText(page.getByRole("heading", { level: 1 }), "Jeu du 1er décembre 2025");
  expect((await share(page))[0]).toBe("Nombre mystère, Jeu du 1er décembre 2025");
});

import { expect, test } from "vitest";
import desk from "../../frozen/desk-v1.json";
import notes from "../../frozen/notes-v1.json";
import records from "../../frozen/records-v1.json";
import rounds from "../../frozen/rounds-in-tab-v1.json";
import statistics from "../../frozen/statistics-v2.json";
import frozen from "../../frozen/tab-v1.json";
import { anotherTab, open, origin } from "./support/browser.ts";
import { frameAt, frameLine, openHost, SANDBOX } from "./support/host.ts";
import { card, FIRST_CODE_LEVEL } from "./support/menu.ts";
import { button, draftOf, expectRows, expectText, link, play, status } from "./support/player.ts";

function restore({ sessionStorage: stored, windowName, historyState }) {
  for (const entry of Object.entries(stored)) sessionStorage.setItem(...entry);
  window.name = windowName;
  if (historyState) history.replaceState(historyState, "");
}

test.each([
  [frozen.reverseNumber, 2, /50 trop petit.*75 trop grand.*plus chaud/],
  [frozen.reverseCode, 1, /J J O C 1 bien placé, 2 mal placés/],
])("frozen clues given to the computer still open (%#)", async (sample, count, shown) => {
  const page = await open(sample.address);
  await page.getByRole("heading", { name: /Je propose/ }).waitFor();
  await page.evaluate(restore, sample);
  await page.reload();
  await expectRows(page, count);
  await expectText(page.getByRole("main"), shown);
});

test.each([
  ["frame", ""],
  ["sandbox", SANDBOX],
])("a frozen %s goes back to its screen, and counts no hint twice", async (name, attributes) => {
  const sample = frozen[name];
  const { page } = await openHost(frameLine(new URL(sample.address, origin).search, attributes), {
    allowsStorage: true,
  });
  const frame = await frameAt(page);
  await frame.getByRole("heading", { level: 1 }).waitFor();
  await frame.evaluate(restore, sample);
  await frame.evaluate(() => location.reload());
  await expectRows(frame, 1);
  await button(frame, "Indice").click();
  await expectText(frame.locator(".hint"), "Il reste");
  await button(frame, "Indice").click();
  await expectText(frame.locator(".hint"), "Jouez");
  await play(frame, sample.secret);
  await expectText(status(frame), "2 indices utilisés");
  expect(await frame.evaluate(() => location.search)).toBe("?theme=dark");
});

test("a frame inside a frame finds a save that was kept under its last rank alone", async () => {
  const { page } = await openHost(
    `<iframe width="620" height="660" srcdoc="${frameLine("?theme=dark").replaceAll('"', "'")}"></iframe>`,
    {
      allowsStorage: true,
    },
  );
  const frame = await frameAt(await frameAt(page));
  await frame.getByRole("heading", { level: 1 }).waitFor();
  await frame.evaluate(restore, frozen.frame);
  await frame.evaluate(() => location.reload());
  await expectRows(frame, 1);
});

test("a frozen desk brings back its language, row, notes, hint, warning and form", async () => {
  const page = await openFrozen(desk);
  await button(page, "Red (4), crossed out").waitFor();
  expect(await draftOf(page)).toBe("12__");
  await button(page, "Options").click();
  expect(await page.getByLabel("Warn me").isChecked()).toBe(true);
  await button(page, "Close").click();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await play(page, desk.secret);
  await expectText(status(page), "1 hint used");
  await link(page, "Menu").click();
  await link(page, "Menu").click();
  await card(page, "Mystery Number").click();
  await button(page, "Custom").click();
  expect(await page.getByLabel("Maximum").inputValue()).toBe("777");
});

test("frozen statistics of version 2 open whole", async () => {
  const page = await open("/?screen=statistics");
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [statistics.key, JSON.stringify(statistics.stored)],
  );
  await page.reload();
  await expectText(page.getByRole("main"), /jouées 3 Parties gagnées 3 Série des jeux du jour 1 jour/);
  await expectText(page.getByRole("main"), `Énigme (${FIRST_CODE_LEVEL}) 1 gagnée`);
  await link(page, "Menu").click();
  await expectText(page.locator(".daily-tiles"), "Nombre à jouer Code en 2 essais Énigme résolue");
});

async function openFrozen(sample) {
  const page = await open("/?screen=teachers");
  await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, sample.localStorage);
  await page.evaluate((address) => history.replaceState(null, "", address), sample.address);
  await page.evaluate(restore, sample);
  await page.reload();
  return page;
}

test("class rounds that were kept in a tab go on, and from then on outlive it", async () => {
  const page = await openFrozen(rounds);
  await expectRows(page, 2);
  expect(await draftOf(page)).toBe("JO__");
  for (const _ of "JO") await page.keyboard.press("Backspace");
  await play(page, rounds.secret);
  await expectText((await anotherTab(page, rounds.address)).getByRole("main"), "à la manche 3");
});

test("frozen records open whole: a game in its tab, a secret that was seen, and statistics of version 3", async () => {
  const page = await openFrozen(records);
  await expectRows(page, 1);
  await play(page, records.secret);
  await page.goto(records.spoiledChallenge);
  await button(page, "Reprendre").click();
  await play(page, 73);
  await expectText(status(page), /Trouvé en 2 essais vous.*coach.* Partie rejouée/);
  await page.goto("/?screen=statistics");
  await expectText(page.getByRole("main"), "Parties jouées 5");
});

test("frozen notes open whole: a puzzle's grid and level, marks, a held peg, and the coach's count", async () => {
  const page = await openFrozen(notes);
  await expectText(page.locator(".lid"), "Énigme moyenne");
  expect(await page.locator(".cell.struck").count()).toBe(10);
  await expectText(page.locator(".tally"), /^au moins 1 jaune pas de vert au moins 1 bleu$/);
  await play(page, notes.secret);
  await expectText(status(page), "Votre première énigme résolue 20 indices utilisés");
  await page.goto("/play?game=mastermind&preset=nsi");
  await page.getByRole("img", { name: "Jaune, Orange, noté bien placé, Cyan, Vert" }).waitFor();
  await button(page, "Jaune (J), barrée").waitFor();
  await button(page, /Pion 1\s: Vert, gardé/).waitFor();
  await page.goto("/?screen=statistics");
  await expectText(page.getByRole("main"), "Contre le coach, sans indice : 1 victoire,");
});

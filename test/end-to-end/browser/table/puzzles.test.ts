import { expect, test } from "vitest";
import { scoreCode } from "../../../../worker/core/games/mastermind/rules.ts";
import { holdRequests, newTab, open, PHONE, peek } from "../support/browser.ts";
import { frameLine, openHost } from "../support/host.ts";
import {
  alerts,
  button,
  chooseOption,
  closeDialog,
  draftOf,
  expectAccessible,
  expectText,
  link,
  main,
  play,
  rows,
  status,
  textOf,
  write,
} from "../support/player.ts";
import { expectFigures } from "../support/storage.ts";

async function givenRows(scope) {
  await rows(scope).first().waitFor();
  return (await rows(scope).locator(".code").allTextContents()).map(String);
}

test("a puzzle has one try, one hint, no warning and no review, and statistics of its own", async () => {
  const page = await open("/", { viewport: PHONE });
  await link(page, /Énigme un seul essai/).click();
  const secret = await peek(page);
  await expectText(main(page), /1 essai.*vous n’avez qu’un essai/);
  for (let presses = 0; presses < 2; presses++) {
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), /^Le (code ne contient aucun pion|pion \d est) /);
  }
  await expectAccessible(page);
  await chooseOption(page);
  expect(await page.getByLabel("M’avertir").count()).toBe(0);
  await closeDialog(page);

  await play(page, secret);
  await expectText(main(page), /1\/1.*Énigme résolue 1 indice utilisé Nouvelle partie Plus…/);
  await button(page, "Plus…").click();
  expect(await textOf(page.getByRole("dialog"))).not.toContain("Défier");
  await expectFigures(page, /Énigme \(NSI\) 1 gagnée sur 1 Ces chiffres/);
});

test("a wrong guess shows a row that it contradicts, and a host hears of one try only", async () => {
  const listener =
    "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>";
  const { page, frame } = await openHost(listener + frameLine("?mode=puzzle&daily=2026-12-01"));
  const secret = await peek(frame);
  const given = await givenRows(frame);
  const guess = ["JOCR", "RCOJ", "VJVJ", "CCVV", "OORR", "RJJV", "VOOC"].find(
    (code) => code !== secret && !given.includes(code),
  );
  await play(frame, guess);
  const rank = given.findIndex(
    (row) => JSON.stringify(scoreCode(row, guess)) !== JSON.stringify(scoreCode(row, secret)),
  );
  await expectText(status(frame), `Le code était ${secret} Votre proposition contredit la ligne ${rank + 1}`);
  await expectText(frame.locator(".marked .rank"), `${rank + 1}`);
  const moves = () =>
    page.evaluate(() => window.heard.filter(({ type }) => type === "guess" || type === "end"));
  await expect.poll(moves).toMatchObject([
    { entry: { guess }, triesLeft: 0 },
    { status: "lost", guesses: 1 },
  ]);
});

test("a row that is submitted before the puzzle's own have come waits to be confirmed", async () => {
  const page = await newTab();
  const { held } = await holdRequests(page, "**/api/games");
  await page.goto("/play?mode=puzzle");
  await write(page, "JOCR");
  await button(page, "Valider").click();
  await (await held).continue();
  await expectText(alerts(page), "Vérifiez votre proposition");
  expect(await draftOf(page)).toBe("JOCR");
});

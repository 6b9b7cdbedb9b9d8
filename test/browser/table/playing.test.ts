import { describe, expect, test } from "vitest";
import { open, peek } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  expectRows,
  expectText,
  field,
  link,
  play,
  rows,
  status,
  textOf,
  winAfter,
  wrongGuess,
} from "../support/player.ts";

describe.each([
  ["on the site", (query) => open(`/play${query}`)],
  ["in a frame", async (query) => (await openHost(frameLine(query))).frame],
  ["in a bare sandbox", async (query) => (await openHost(frameLine(query, SANDBOX))).frame],
])("%s", (_place, openGame) => {
  test.each([
    ["number", "Le nombre mystère était"],
    ["mastermind", "Le code était"],
  ])("%s is won on the last try, then lost, then given up", async (game, reveal) => {
    const scope = await openGame(`?game=${game}&tries=2`);
    await winAfter(scope, 1);
    await expectText(status(scope), "Bravo ! Trouvé en 2 essais");

    await button(scope, "Nouvelle partie").click();
    const secret = await peek(scope);
    await play(scope, wrongGuess(secret), wrongGuess(secret));
    await expectText(status(scope), `${reveal} ${secret}`);

    await button(scope, "Nouvelle partie").click();
    const last = await peek(scope);
    await button(scope, "Abandonner").click();
    await button(scope, "Continuer").click();
    await button(scope, "Abandonner").click();
    await button(scope, "Oui, abandonner").click();
    await expectText(status(scope), `Partie abandonnée. ${reveal} ${last}`);
  });
});

test("every preset is one click from the menu, and can be won", async () => {
  const page = await open("/");
  await expectText(link(page, /Difficile/), "Difficile de 1 à 99 5 essais");
  const presets = page.locator(".choices:not(.modes) > a");
  expect(await presets.count()).toBe(8);
  for (let rank = 0; rank < 8; rank++) {
    await presets.nth(rank).click();
    await winAfter(page, 0);
    await expectText(status(page), /Trouvé en 1 essai$/);
    await link(page.getByRole("main"), "Menu").click();
  }
});

test("the number board shows the prompt, the clue and the interval that each guess left", async () => {
  const page = await open("/play?game=number&min=1&max=1000000000&tries=5&hotCold=true");
  const secret = await peek(page);
  expect(await page.locator("#prompt").textContent()).toBe("(1/5) 0 < ? < 1000000001 :");
  await play(page, secret - 5, secret + 2);
  expect(await page.locator("#prompt").textContent()).toBe(`(3/5) ${secret - 5} < ? < ${secret + 2} :`);
  expect(await textOf(rows(page).first())).toBe(`1 ${secret - 5} trop petit ${secret - 5} < ? < 1000000001`);
  expect(await textOf(page.locator(".number-line"))).toBe(`${secret - 5} ${secret + 2}`);
  await expectText(status(page), "trop grand, vous chauffez");
});

test("unreadable input costs nothing, and a number out of bounds costs a try", async () => {
  const page = await open("/play?game=number&preset=difficile");
  await expectText(status(page), "hors des bornes coûte un essai");
  for (const [typed, message] of [
    ["", "Tapez un nombre"],
    ["abc", "« abc » n’est pas"],
    ["5.5", "ni virgule ni point"],
  ]) {
    await field(page).fill(typed);
    await field(page).press("Enter");
    await expectText(alerts(page), message);
    expect(await field(page).inputValue()).toBe(typed);
  }
  await expectRows(page, 0);
  await play(page, 0, -3);
  await expectText(alerts(page), "Hors des bornes : cet essai compte.");
  await expectText(page.locator("#prompt"), "(3/5) 0 < ? < 100 :");
});

test("a number is read through its punctuation, invisible characters and script", async () => {
  const page = await open("/play?game=number&max=10");
  for (const [turn, typed] of ["42.", "42\u200b", "٤٢"].entries()) {
    await field(page).fill(typed);
    await field(page).press("Enter");
    await expectText(rows(page).nth(turn), `${turn + 1} 42 trop grand`);
  }
});

test("« Personnalisé » names each bad value beside its field, and keeps what was typed", async () => {
  const page = await open("/");
  const card = page.getByRole("region", { name: "Nombre mystère" });
  await card.getByText("Personnalisé").click();
  await card.getByLabel("Maximum").fill("12,5");
  await card.getByLabel("Essais").fill("0");
  await button(card, "Jouer").click();
  await expectText(page.locator("#number-max-error"), "12,5");
  await expectText(page.locator("#number-tries-error"), "de 1 à 1 000");
  expect(await card.getByLabel("Maximum").inputValue()).toBe("12,5");

  await card.getByLabel("Minimum").fill("−5");
  await card.getByLabel("Maximum").fill("1 000");
  await card.getByLabel("Essais").fill("");
  await card.getByLabel("Essais").press("Enter");
  await expectText(page.locator("#prompt"), "(1) -6 < ? < 1001 :");
  expect(await field(page).getAttribute("inputmode")).toBe("text");
});

test("a mangled link opens its game, and a wrong one explains itself above the menu", async () => {
  const page = await open("/play?game=number&amp;preset=Difficile.");
  await expectText(page.locator("#prompt"), "(1/5) 0 < ? < 100 :");
  await page.goto("/play?game=number&preset=dificile");
  await expectText(alerts(page), /preset.*difficile.*« dificile »/);
  expect(await link(page, /Facile/).isVisible()).toBe(true);
  await page.goto("/?screen=statistic");
  await expectText(alerts(page), /screen.*share, statistics ou robot.*« statistic »/);
});

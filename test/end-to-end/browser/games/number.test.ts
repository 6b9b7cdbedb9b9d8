import { expect, test } from "vitest";
import { holdRequests, NARROWEST, open, openChallenge, PHONE, peek } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  boxesOf,
  button,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  field,
  play,
  rows,
  status,
  textOf,
} from "../support/player.ts";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

test("the number board shows the prompt, the clue and the interval that each guess left", {
  tags: "journey",
}, async () => {
  const page = await open("/play?game=number&min=1&max=1000000000&tries=5&hotCold=true");
  const secret = await peek(page);
  expect(await page.locator("#prompt").textContent()).toBe("(1/5) 0 < ? < 1000000001 :");
  await play(page, secret - 5, secret + 2);
  expect(await page.locator("#prompt").textContent()).toBe(`(3/5) ${secret - 5} < ? < ${secret + 2} :`);
  expect(await textOf(rows(page).first())).toBe(`1 ${secret - 5} trop petit ${secret - 5} < ? < 1000000001`);
  expect(await textOf(page.locator(".bounds"))).toBe(`${secret - 5} < ? < ${secret + 2}`);
  await expectText(status(page), "trop grand, vous chauffez");
});

test("unreadable input costs nothing, and a number out of bounds costs a try", {
  tags: "journey",
}, async () => {
  const page = await open("/play?game=number&preset=difficile");
  await expectText(status(page), "Hors des bornes, l’essai est perdu");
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

test("an error that costs nothing replaces the one that cost a try", async () => {
  const page = await open("/play?game=number&preset=difficile");
  await play(page, 100);
  await expectText(alerts(page), "cet essai compte");
  await page.keyboard.type("abc\n");
  await expectText(page.locator(".feedback"), /^« abc » n’est pas un nombre entier\.$/);
});

test("on a touch screen the pad plays a negative number, and the system's keyboard stays shut", async () => {
  const page = await openChallenge({ game: "number", rules: { min: -50 }, secret: -12 }, TOUCH);
  expect(await field(page).getAttribute("inputmode")).toBe("none");
  for (const name of ["1", "3", "Effacer un chiffre", "2", "Signe moins", "Valider"]) {
    await page.getByRole("button", { name, exact: true }).tap();
  }
  await expectText(status(page), "Trouvé en 1 essai");
});

test("digits are typed after a click on the title, and in a frame once it has been clicked", async () => {
  const { page, frame } = await openHost(frameLine("?game=number&max=10", SANDBOX));
  await frame.getByRole("heading").click();
  await page.keyboard.type("42\n");
  await expectText(rows(frame), /^1 42 trop grand/);
});

test("from 1 to a billion, what is left stays wide enough to see on every row", async () => {
  const page = await openChallenge({ game: "number", rules: { max: 1e9 }, secret: 1 }, { viewport: PHONE });
  await field(page).waitFor();
  for (let halvings = 1; halvings <= 25; halvings++)
    await page.keyboard.type(`${Math.floor(1e9 / 2 ** halvings)}\n`);
  await expectRows(page, 25);
  const widths = await page
    .locator(".bar")
    .evaluateAll((bars) => bars.map((bar) => Number.parseFloat(getComputedStyle(bar, "::before").width)));
  expect(Math.min(...widths)).toBeGreaterThan(12);
});

test("one guess far too long leaves the other rows as they were", async () => {
  const page = await openChallenge({ game: "number", preset: "facile", secret: 7 }, TOUCH);
  await play(page, 10, 5);
  const heights = async () => (await boxesOf(rows(page))).map(({ height }) => height);
  const [height] = await heights();
  await play(page, 66666);
  expect(await heights()).toEqual([height, height, height]);
});

test("a guess that comes back unsent never joins the digits being typed", async () => {
  const page = await openChallenge({ game: "number", secret: 7 });
  await peek(page);
  const { held } = await holdRequests(page, "**/api/guess", { times: 1 });
  await page.keyboard.type("50\n2");
  await (await held).abort();
  await expect.poll(() => field(page).inputValue()).toBe("50");
  await page.keyboard.type("5\n");
  await expectText(alerts(page), "Vérifiez ce nombre");
  await page.keyboard.type("25\n");
  await expectText(rows(page), /^1 25 trop grand/);
  await page.keyboard.type("10\n");
  await expectText(rows(page).last(), /^2 10 trop grand/);
});

test("too low and too high differ in shape", async () => {
  const page = await openChallenge({ game: "number", secret: 60 });
  await play(page, 50, 75);
  const arrows = await page
    .locator(".clue > span")
    .evaluateAll((clues) =>
      clues.map((clue) => (getComputedStyle(clue, "::before").borderTopWidth === "0px" ? "up" : "down")),
    );
  expect(arrows).toEqual(["up", "down"]);
});

test.each(["max=100", "min=-1000000000&max=1000000000"])(
  "with %s, 12-digit guesses with trends keep their shape at 320 px",
  async (range) => {
    const page = await open(`/play?game=number&${range}&hotCold=true`, { ...TOUCH, viewport: NARROWEST });
    await play(page, 0, 999_999_999_999, -999_999_999_999, 100_000_000_000);
    expect(new Set((await boxesOf(rows(page))).map(({ height }) => Math.round(height))).size).toBe(1);
    const spills = (cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
    expect(await page.locator(".number-row > *, .history, .lid").evaluateAll(spills)).toEqual([]);
    for (const part of [field(page), page.locator(".bounds"), button(page, "Valider")])
      await expectInView(part);
    await expectAccessible(page);
  },
);

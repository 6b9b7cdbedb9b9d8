import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { peek } from "./browser.ts";

export const button = (scope, name) => scope.getByRole("button", { name });
export const link = (scope, name) => scope.getByRole("link", { name });
export const field = (scope) => scope.getByRole("textbox", { name: /proposition|guess/ });
export const rows = (scope) => scope.locator(".history .played");
export const main = (scope) => scope.getByRole("main");
export const alerts = (scope) => scope.getByRole("alert");
export const scores = (scope) => scope.locator(".score-tiles");
export const status = (scope) => scope.locator(".feedback").getByRole("status");

/** All the text of a locator, with plain spaces. */
export const textOf = async (locator) =>
  (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
export const expectText = (locator, expected) => expect.poll(() => textOf(locator)).toMatch(expected);
export const expectRows = (scope, count) => expect.poll(() => rows(scope).count()).toBe(count);

export const draftOf = async (scope) =>
  (await scope.locator(".slot").allTextContents()).join("").replaceAll(" ", "_");

export async function write(scope, guess) {
  if (typeof guess === "number") await field(scope).fill(String(guess));
  else for (const letter of guess) await scope.locator(`.colour:has(.${letter})`).click();
}

/** Presses one of the buttons or links behind « ⋯ », then any that confirm it. */
export async function chooseOption(scope, ...names) {
  await button(scope, "Options").click();
  for (const name of names) await button(scope, name).or(link(scope, name)).click();
}

export const closeDialog = (scope) => button(scope.getByRole("dialog"), "Fermer").click();

/** Longer than a double press, which counts as one. */
export const pressEnterAgain = async (page) => {
  await page.waitForTimeout(450);
  await page.keyboard.press("Enter");
};

export async function turnWarningOn(scope) {
  await button(scope, "Options").click();
  await scope.getByLabel("M’avertir").check();
  await closeDialog(scope);
}

export async function play(scope, ...guesses) {
  for (const guess of guesses) {
    await write(scope, guess);
    const before = await rows(scope).count();
    await button(scope, /^(Valider|Submit)$/).click();
    await expectRows(scope, before + 1);
  }
}

/** Codes are all different, since the page asks before it sends one twice. */
export function wrongGuesses(secret, count) {
  return Array.from({ length: count }, (_, rank) => {
    if (typeof secret === "number") return secret === 1 ? 2 : 1;
    const rest = [...rank.toString(5).padStart(secret.length - 1, "0")].map((digit) => "JOCRV"[digit]);
    return (secret[0] === "J" ? "O" : "J") + rest.join("");
  });
}

export async function miss(scope, times) {
  await play(scope, ...wrongGuesses(await peek(scope), times));
}

export const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

export async function winAfter(scope, mistakes) {
  const secret = await peek(scope);
  await play(scope, ...wrongGuesses(secret, mistakes), secret);
  await expectText(status(scope), /Bravo|Well done/);
  return secret;
}

/** In the window, and not cut off by the board's own scrolling. */
export async function expectInView(locator) {
  const areInView = () =>
    locator.evaluateAll((elements) =>
      elements.map((element) => {
        const { top, left, bottom, right, height } = element.getBoundingClientRect();
        const room = element.closest(".history")?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
        const fits = top >= room.top - 1 && bottom <= Math.min(room.bottom, innerHeight) + 1;
        return height > 0 && fits && left >= 0 && right <= innerWidth;
      }),
    );
  expect((await areInView()).length, `${locator} exists`).toBeGreaterThan(0);
  await expect.poll(areInView, { message: `${locator} is in view` }).not.toContain(false);
}

function textUnder12Pixels() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const small = [];
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    const size = Number.parseFloat(getComputedStyle(parentElement).fontSize);
    if (textContent.trim() && parentElement.checkVisibility() && size < 12) small.push(textContent);
  }
  return small;
}

/** Checks the screen now shown, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id} ${html}`)),
    ).toEqual([]);
  }
  expect(await page.evaluate(textUnder12Pixels), "small text").toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    "sideways scroll",
  ).toBeLessThanOrEqual(0);
}

/** The coach's count comes a moment after the ending. */
export const coachHasPlayed = (scope) => scope.locator(".score-tiles:not(:has(.coming, .away))").waitFor();

/** Presses « Partager », and gives the lines of the text that it then shows. */
export async function share(scope) {
  await button(scope, /^(Partager|Share)$/).click();
  const text = await scope.getByRole("textbox", { name: /Texte à copier|Text to copy/ }).inputValue();
  return text.replace(/[^\S\n]/g, " ").split("\n");
}

import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { peek } from "./browser.ts";

export const button = (scope, name) => scope.getByRole("button", { name });
export const link = (scope, name) => scope.getByRole("link", { name });
export const field = (scope) => scope.getByRole("textbox", { name: /proposition|guess/ });
export const rows = (scope) => scope.locator(".history .played");
export const alerts = (scope) => scope.getByRole("alert");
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
  else for (const letter of guess) await scope.locator(".colour", { hasText: letter }).click();
}

export async function play(scope, ...guesses) {
  for (const guess of guesses) {
    await write(scope, guess);
    const before = await rows(scope).count();
    await button(scope, /^(Valider|Submit)$/).click();
    await expectRows(scope, before + 1);
  }
}

export function wrongGuess(secret) {
  if (typeof secret === "number") return secret === 1 ? 2 : 1;
  return (secret[0] === "J" ? "O" : "J").repeat(secret.length);
}

export async function winAfter(scope, mistakes) {
  const secret = await peek(scope);
  await play(scope, ...Array(mistakes).fill(wrongGuess(secret)), secret);
  await expectText(status(scope), /Bravo|Well done/);
  return secret;
}

export async function expectInView(locator) {
  const boxes = await locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { top, left, bottom, right, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    }),
  );
  expect(boxes.length, `${locator} exists`).toBeGreaterThan(0);
  expect(boxes, `${locator} is in view`).not.toContain(false);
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
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    "sideways scroll",
  ).toBeLessThanOrEqual(0);
}

import { expect } from "vitest";
import { link, textOf } from "./player.ts";

export const storedOn = (page) => page.evaluate(() => ({ ...localStorage }));

/** Opens the statistics until they match: a game is counted a moment after its end shows. */
export async function expectFigures(page, expected) {
  const figures = async () => {
    await link(page.getByRole("banner"), "Mystère").click();
    await link(page, "Statistiques").click();
    await page.locator(".figures").waitFor();
    return textOf(page.getByRole("main"));
  };
  await expect.poll(figures).toMatch(expected);
}

import { anotherTab } from "./browser.ts";
import { expectText, main } from "./player.ts";

export const storedOn = (page) => page.evaluate(() => ({ ...localStorage }));

/** Looks at the statistics in a tab of its own. Each figure's name comes before its value. */
export async function expectFigures(page, expected) {
  const tab = await anotherTab(page, "/?screen=statistics");
  await expectText(main(tab), expected);
  await tab.close();
}

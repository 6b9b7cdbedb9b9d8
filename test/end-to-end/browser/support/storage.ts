import { anotherTab } from "./browser.ts";
import { button, expectText, main } from "./player.ts";

export const storedOn = (page) => page.evaluate(() => ({ ...localStorage }));

/** Looks at the statistics in a tab of its own. Each figure's name comes before its value. */
export async function expectFigures(page, expected) {
  const tab = await anotherTab(page, "/?screen=statistics");
  await expectText(main(tab), expected);
  await tab.close();
}

/** On the statistics, the buttons that copy and erase are folded away. */
export const unfoldData = (page) => page.getByText("Garder ou effacer mes données").click();

export async function eraseData(page) {
  await unfoldData(page);
  await button(page, "Effacer mes données").click();
  await button(page, "Oui, tout effacer").click();
}

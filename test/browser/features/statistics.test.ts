import { expect, test } from "vitest";
import frozen from "../../frozen/device-v1.json";
import { newDevice, newTab, open, PHONE } from "../support/browser.ts";
import { button, expectAccessible, expectRows, expectText, play, winAfter } from "../support/player.ts";
import { expectFigures, storedOn } from "../support/storage.ts";

const { key, stored } = frozen.statistics;

async function openWithStatistics(text) {
  const page = await open("/play?game=number&preset=facile", { viewport: PHONE });
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
  return page;
}

test("games finished in two tabs both count, won or lost", async () => {
  const first = await open("/play?game=number&preset=impossible");
  const second = await newTab(first.context());
  await second.goto("/play?game=mastermind");
  await play(first, 0);
  await expect.poll(() => storedOn(second)).toHaveProperty(key);
  await winAfter(second, 2);
  await expectFigures(
    first,
    /jouées 2 Parties gagnées 1 .*Impossible 0 gagnée sur 1.*NSI 1 gagnée sur 1 Essais Victoires 1 0 2 0 3 1/,
  );
});

test("frozen statistics open whole and go on counting, until they are erased", async () => {
  const page = await openWithStatistics(JSON.stringify(stored));
  await winAfter(page, 0);
  await expectFigures(
    page,
    /jouées 10 Parties gagnées 8 .*Meilleure série 3 jours.*Facile 5 gagnées sur 6.*13\+ 1/,
  );
  await expectAccessible(page);
  await button(page, "Effacer mes données").click();
  await button(page, "Oui, tout effacer").click();
  await expectText(page.getByRole("main"), /jouées 0 .*données sont effacées/);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test.each([
  ["damaged", '{"version":1,"tallies":{"number/facile":{"played":"x"}}}'],
  ["from a newer version", JSON.stringify({ ...stored, version: 2 })],
])("statistics that are %s are left untouched, and play goes on", async (_name, text) => {
  const page = await openWithStatistics(text);
  await winAfter(page, 1);
  await expectFigures(page, "laissées telles quelles");
  expect((await storedOn(page))[key]).toBe(text);
});

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

test.each([
  ["blocked", blockStorage],
  ["full", fillStorage],
])("both games play when storage is %s, and even outlive a reload", async (_name, breakStorage) => {
  const device = await newDevice();
  await device.addInitScript(breakStorage);
  const page = await newTab(device);
  await page.goto("/play?game=mastermind&daily=today");
  await winAfter(page, 1);
  await page.goto("/play?game=number");
  await winAfter(page, 1);
  await page.reload();
  await expectRows(page, 2);
});

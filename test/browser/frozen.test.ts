import { expect, test } from "vitest";
import frozen from "../frozen/tab-v1.json";
import { open, origin } from "./support/browser.ts";
import { frameAt, frameLine, openHost, SANDBOX } from "./support/host.ts";
import { button, expectRows, expectText, play, status } from "./support/player.ts";

function restore({ sessionStorage: stored, windowName, historyState }) {
  for (const entry of Object.entries(stored)) sessionStorage.setItem(...entry);
  window.name = windowName;
  if (historyState) history.replaceState(historyState, "");
}

test.each([
  [frozen.reverseNumber, 2, /50 trop petit.*75 trop grand.*vous chauffez/],
  [frozen.reverseCode, 1, /J J O C 1 noir, 2 blancs/],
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

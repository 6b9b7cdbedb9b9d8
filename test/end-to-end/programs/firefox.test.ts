import { execFileSync } from "node:child_process";
import puppeteer, { type Frame } from "puppeteer-core";
import { inject, onTestFinished, test } from "vitest";
import { playBothGames } from "./support/sandbox-scenario.ts";

test("both games play to the end in Firefox, inside the bare sandbox, with a hint", async () => {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$FIREFOX"'], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  let frame: Frame;

  await playBothGames({
    async openFrameOf(url) {
      await page.goto(url);
      frame = await page.waitForFrame((candidate) => candidate.url().startsWith(inject("origin")));
    },
    waitFor: (selector) => frame.waitForSelector(selector),
    click: async (selector) => (await frame.waitForSelector(selector)).click(),
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    text: () => frame.evaluate(() => document.body.textContent),
  });
});

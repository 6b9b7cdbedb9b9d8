import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { serveHost } from "../host-server.ts";
import { postTo } from "../post-to.ts";

const origin = inject("origin");

test("both games play to the end in Firefox, inside the bare sandbox, with a hint", async () => {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$FIREFOX"'], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();

  for (const [game, guesses, control] of [
    ["number", ["50", "62"], "input[inputmode]"],
    ["mastermind", ["JJOO", "JOCV"], ".slot"],
  ]) {
    const { challenge } = (await postTo(origin, "challenges", { game, secret: guesses[1] })).body;
    await page.goto(
      await serveHost(
        `<iframe sandbox="allow-scripts" width="600" height="560" src="${origin}/embed?challenge=${challenge}"></iframe>`,
      ),
    );
    const frame = await page.waitForFrame((candidate) => candidate.url().startsWith(origin));
    const shown = () => frame.evaluate(() => document.body.textContent.replace(/\s+/g, " "));

    await (await frame.waitForSelector(".extras button")).click();
    await expect.poll(shown).toMatch(/Il reste (100 nombres|625 codes) possibles/);
    await (await frame.waitForSelector(control)).click();
    for (const [turn, guess] of guesses.entries()) {
      await page.keyboard.type(guess);
      await page.keyboard.press("Enter");
      await frame.waitForSelector(`.played:nth-child(${turn + 1})`);
    }
    await expect.poll(shown).toMatch(/Bravo ! Trouvé en 2 essais ?1 indice utilisé/);
  }
});

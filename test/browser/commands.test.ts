import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../node/command.ts";
import { postTo } from "../post-to.ts";
import { scratchFolder } from "../scratch.ts";
import { open } from "./support/browser.ts";
import { button, expectText, winAfter } from "./support/player.ts";

/** The commands rebuild `dist`, which the other tests are serving, so they run in a copy, with a custom domain. */
function copyOfProject() {
  const copy = scratchFolder();
  const sources = [
    "docs",
    "scripts",
    "web",
    "worker",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "wrangler.toml",
  ];
  for (const name of sources) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  const config = join(copy, "wrangler.toml");
  const customDomain = 'routes = [{ pattern = "jeux.example.org", custom_domain = true }]\n';
  writeFileSync(config, customDomain + readFileSync(config, "utf8"));
  return copy;
}

test.each(["start", "dev"])(
  "npm run %s serves a game and its coach, and leaves nothing listening",
  async (name) => {
    const command = [process.execPath, join(copyOfProject(), "scripts/run.js")];
    const { origin, stop } = await runCommand([name], { PORT: "0", NODE_ENV: "" }, command);
    expect((await postTo(origin, "challenges", { game: "number" })).body.url).toContain(`${origin}/play?`);
    const page = await open(`${origin}/play?game=mastermind`);
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), "625 codes");
    await winAfter(page, 0);
    await page.close();
    await stop();
    await expect(fetch(origin)).rejects.toThrow();
  },
);

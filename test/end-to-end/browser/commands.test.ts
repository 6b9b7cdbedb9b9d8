import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { runCommand } from "../../support/command.ts";
import { OTHER_KEY } from "../../support/keys.ts";
import { makeLink, openLink } from "../../support/links.ts";
import { postTo } from "../../support/post-to.ts";
import { copyOfProject } from "../../support/project-copy.ts";
import { open } from "./support/browser.ts";
import { button, expectText, winAfter } from "./support/player.ts";

/** The commands rebuild `dist`, which the other tests are serving, so they run in a copy. */
function copyWithOwnSettings() {
  const copy = copyOfProject();
  // What `npx wrangler dev` leaves behind must not take the place of GAME_KEYS.
  writeFileSync(join(copy, ".dev.vars"), `GAME_KEYS=${OTHER_KEY}`);
  const config = join(copy, "wrangler.toml");
  const customDomain = 'routes = [{ pattern = "jeux.example.org", custom_domain = true }]\n';
  writeFileSync(config, customDomain + readFileSync(config, "utf8"));
  return copy;
}

test.each(["start", "dev"])(
  "npm run %s serves a game and its coach, and leaves nothing listening",
  async (name) => {
    const command = [process.execPath, join(copyWithOwnSettings(), "scripts/run.js")];
    const { origin, stop } = await runCommand([name], { PORT: "0", NODE_ENV: "" }, command);
    expect((await postTo(origin, "challenges", { game: "number" })).body.url).toContain(`${origin}/play?`);
    expect(await openLink(origin, await makeLink(inject("origin"), 42))).toBe(42);
    const page = await open(`${origin}/play?game=mastermind`);
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), "625 codes");
    await winAfter(page, 0);
    await page.close();
    await stop();
    await expect(fetch(origin)).rejects.toThrow();
  },
);

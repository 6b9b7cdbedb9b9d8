import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKER_FILES } from "../../../../scripts/checker-files.ts";
import { open, origin, PHONE } from "../support/browser.ts";
import { button, expectAccessible, expectText, link } from "../support/player.ts";

test.each([
  ["Python, avec bornes", "bornes", "verifier.py", "python3 verifier.py bornes jeu.py"],
  ["Python, avec listes", "code-listes", "verifier.py", "python3 verifier.py code-listes jeu.py"],
  ["Nombre mystère Java", "java", "Verifier.java", "java Verifier.java NombreMystere.java"],
])(
  "from the home page, « %s » has its address, its file and one command",
  async (name, exercise, file, command) => {
    const page = await open("/", { viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await link(page, "Vérifier mon programme").click();
    await link(page, name).click();
    expect(page.url()).toBe(`${origin}/?screen=referee&exercise=${exercise}`);
    await page.reload();
    await expectText(page.locator(".listing"), new RegExp(`^${command}$`));

    const source = CHECKER_FILES[file]();
    await button(page, "Copier son texte").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
    const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Télécharger").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      file,
      source,
    ]);
    expect((await fetch(`${origin}/${file}`)).headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
    await expectAccessible(page);
  },
);

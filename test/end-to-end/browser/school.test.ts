import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCommand } from "../../support/command.ts";
import { open, origin, PHONE, SCHOOL_HOST } from "./support/browser.ts";
import { button, expectAccessible, expectText, share, winAfter } from "./support/player.ts";

test.each(["number", "mastermind"])(
  "%s, its coach and its sharing work from the command over plain http",
  async (game) => {
    const school = `http://${SCHOOL_HOST}:${(await runCommand()).port}`;
    const page = await open(`${school}/play?game=${game}&daily=today`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), "Il reste");
    await winAfter(page, 1);
    expect((await share(page)).at(-1)).toContain(`${school}/play?game=${game}`);
    await expectText(page.locator(".delivery"), "Copiez ce texte");
  },
);

test("« Programmer un robot » shows the example files with this site's address, and warns about the token", async () => {
  const page = await open("/?screen=robot", { viewport: PHONE });
  for (const file of ["robot_nombre.py", "robot_code.py", "RobotNombre.java"]) {
    const source = readFileSync(`docs/examples/${file}`, "utf8").replace("http://127.0.0.1:8787", origin);
    expect(await page.getByRole("textbox", { name: file }).inputValue()).toBe(source);
  }
  await expectText(page.getByRole("heading"), "Remplacez le jeton après chaque essai");
  await expectAccessible(page);
});

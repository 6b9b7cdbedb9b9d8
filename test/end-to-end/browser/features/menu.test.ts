import { expect, test } from "vitest";
import { NARROWEST, open, PHONE, PROJECTOR } from "../support/browser.ts";
import {
  alerts,
  button,
  expectAccessible,
  expectInView,
  expectText,
  link,
  status,
  textOf,
  winAfter,
} from "../support/player.ts";

const customOf = (page, game) => button(page.getByRole("region", { name: game }), "Personnalisé").click();

test("the home page fits one phone screen", async () => {
  const page = await open("/", { viewport: PHONE });
  await link(page, "Enseignants").waitFor();
  await expectInView(page.locator("a, button"));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
});

test("every preset is one click from the menu, and can be won", { tags: "journey" }, async () => {
  const page = await open("/");
  await expectText(link(page, /Difficile/), "Difficile 1 à 99 · 5 essais");
  const presets = page.locator("a.level[href*=preset]");
  expect(await presets.count()).toBe(8);
  for (let rank = 0; rank < 8; rank++) {
    await presets.nth(rank).click();
    await winAfter(page, 0);
    await expectText(status(page), /Trouvé en 1 essai Vous.* 1 · coach/);
    await link(page, "Menu").click();
  }
});

test("« Personnalisé » names each bad value beside its field, and keeps what was typed", async () => {
  const page = await open("/");
  await customOf(page, "Nombre mystère");
  await page.getByLabel("Maximum").fill("12,5");
  await page.getByLabel("Essais").fill("0");
  await button(page, "Jouer").click();
  await expectText(page.locator(".field", { hasText: "Maximum" }), "12,5");
  await expectText(page.locator(".field", { hasText: "Essais" }), "de 1 à 1 000");

  await page.reload();
  await customOf(page, "Nombre mystère");
  expect(await page.getByLabel("Maximum").inputValue()).toBe("12,5");
  await page.getByLabel("Minimum").fill("−5");
  await page.getByLabel("Maximum").fill("1 000");
  await page.getByLabel("Essais").fill("");
  await page.getByLabel("Essais").press("Enter");
  await expectText(page.locator("#prompt"), "(1) -6 < ? < 1001 :");
  await page.goBack();
  await customOf(page, "Nombre mystère");
  expect(await page.getByLabel("Maximum").inputValue()).toBe("1 000");
});

test.each([
  ["Maximum", "500"],
  ["Minimum", "1"],
])("an error goes when %s is mended", async (label, value) => {
  const page = await open("/");
  await customOf(page, "Nombre mystère");
  await page.getByLabel("Minimum").fill("200");
  await button(page, "Jouer").click();
  await expectText(alerts(page), "Le maximum doit dépasser le minimum");
  await page.getByLabel(label).fill(value);
  await expect.poll(() => textOf(alerts(page))).toBe("");
});

test("« Personnalisé » starts from the preset last chosen, with seven tries and « chaud / froid » one tap away", async () => {
  const page = await open("/");
  await link(page, /Normal/).click();
  await link(page, "Menu").click();
  await customOf(page, "Nombre mystère");
  await button(page, "7 essais").click();
  await page.getByLabel("chaud / froid").click();
  await button(page, "Jouer").click();
  await expectText(page.locator("#prompt"), "(1/7) 0 < ? < 50 :");
  expect(page.url()).toContain("hotCold=true");
});

test("a mangled link opens its game, and a wrong one explains itself above the menu", async () => {
  const page = await open("/play?game=number&amp;preset=Difficile.");
  await expectText(page.locator("#prompt"), "(1/5) 0 < ? < 100 :");
  await page.goto("/play?game=number&preset=dificile");
  await expectText(alerts(page), /preset.*difficile.*« dificile »/);
  expect(await link(page, /Facile/).isVisible()).toBe(true);
  await page.goto("/?screen=statistic");
  await expectText(alerts(page), /screen.*share, statistics, robot.*« statistic »/);
});

test.each([PROJECTOR, NARROWEST])(
  "at $width px, axe finds nothing on the menu or in its dialogs",
  async (viewport) => {
    const page = await open("/?game=chess", { viewport });
    await link(page, /Facile/).waitFor();
    await expectAccessible(page);
    await customOf(page, "Code mystère");
    await page.getByLabel("Pions").fill("9");
    await button(page, "Jouer").click();
    await expectText(alerts(page), "de 2 à 6");
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "L’ordinateur devine").click();
    await expectAccessible(page);
  },
);

test.each(["fr", "en"])(
  "in %s, one link leads teachers to their four tools, each with a way back",
  async (lang) => {
    const page = await open(`/?lang=${lang}`, { viewport: PHONE });
    await link(page, /Enseignants|Teachers/).click();
    await page.locator(".teacher-tool").first().waitFor();
    await expectAccessible(page);
    for (const screen of ["share", "class", "referee", "robot"]) {
      const tool = page.locator(`a[href*="screen=${screen}"]`);
      const name = await tool.locator("b").textContent();
      await tool.click();
      await expectText(page.getByRole("heading", { level: 1 }), name);
      // Pupils use the checker too, so it leads back to the home page.
      if (screen === "referee") await link(page, "Menu").click();
      await link(page, /^(Enseignants|Teachers)$/).click();
    }
  },
);

test("« Personnalisé » keeps the player's own rules, whatever preset they play in between", async () => {
  const page = await open("/");
  await button(page, "Personnalisé").first().click();
  await page.getByLabel("Maximum").fill("777");
  await button(page, "Jouer").click();
  await link(page, "Menu").click();
  await link(page, /Facile/).click();
  await link(page, "Menu").click();
  await button(page, "Personnalisé").first().click();
  expect([
    await page.getByLabel("Maximum").inputValue(),
    await page.getByLabel("Essais").inputValue(),
  ]).toEqual(["777", ""]);
});

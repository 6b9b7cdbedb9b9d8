import { expect, test } from "vitest";
import { anotherTab, NARROWEST, open, PHONE, PROJECTOR, peek } from "../support/browser.ts";
import { CODES, card, FIRST_CODE_LEVEL, level, NUMBERS } from "../support/menu.ts";
import {
  alerts,
  button,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  link,
  miss,
  play,
  scores,
  share,
  status,
  textOf,
  winAfter,
} from "../support/player.ts";

const openCustom = (page) => button(page, "Personnalisé").click();
const title = (page) => page.getByRole("heading", { level: 1 });
const resumeLines = (page) => button(page, /^Reprendre/);

test("a newcomer goes from the home page through a list to a win, and shares it", {
  tags: "journey",
}, async () => {
  const page = await open("/", { viewport: PHONE });
  await card(page, "Nombre mystère").click();
  await link(page, /^Facile.*Jouer$/).click();
  const secret = await peek(page);
  await play(page, secret + 1);
  await expectText(status(page), `${secret + 1} : trop grand`);
  await play(page, secret - 1);
  await expectText(status(page), `${secret - 1} : trop petit`);
  await play(page, secret);
  await expectText(scores(page), /^vous 3 essais le coach \d essais?$/);
  await expectText(page.locator(".ending"), /^Nouvelle partie Analyser Partager$/);
  const [, result, , url] = await share(page);
  expect([result, url]).toEqual(["J’ai trouvé en 3 essais.", expect.stringMatching(/challenge=.*&score=3$/)]);
});

test.each(["fr", "en"])(
  "in %s, a new visitor's home page has 11 controls and 50 words at most, and fits a phone",
  async (lang) => {
    const page = await open(`/?lang=${lang}`, { viewport: PHONE });
    await link(page, /Enseignants|Teachers/).waitFor();
    const controls = page.locator("a, button, input, select, summary");
    const words = (await textOf(page.locator("body"))).split(" ").filter((word) => /[\p{L}\d]/u.test(word));
    expect(await controls.count()).toBeLessThanOrEqual(11);
    expect(words.length, words.join(" ")).toBeLessThanOrEqual(50);
    await expectInView(controls);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  },
);

test.each([
  ["Nombre à jouer", /^Nombre mystère Jeu du \d/],
  ["Code à jouer", /^Code mystère Jeu du \d/],
  ["Énigme à jouer", /^Code mystère Énigme du \d/],
])("« %s » is one tap from the home page", async (tile, heading) => {
  const page = await open("/", { viewport: PHONE });
  await link(page, tile).click();
  await expectText(title(page), heading);
  await winAfter(page, 0);
});

test.each([
  [
    "Nombre mystère",
    {
      Facile: "de 1 à 19, 10 essais",
      Normal: "de 1 à 49, 5 essais",
      Difficile: "de 1 à 99, 5 essais",
      Impossible: "de 1 à 999, 1 essai",
      Classique: "de 1 à 100",
    },
  ],
  [
    "Code mystère",
    {
      [FIRST_CODE_LEVEL]: "4 pions, 5 couleurs, 12 essais",
      Classique: "4 pions, 6 couleurs, 10 essais",
      Super: "5 pions, 8 couleurs, 12 essais",
    },
  ],
])(
  "every preset of %s is two taps from the home page, with its rules, and can be won",
  async (game, presets) => {
    const page = await open("/", { viewport: PHONE });
    for (const [name, rules] of Object.entries(presets)) {
      await card(page, game).click();
      await expectText(
        page.locator("a.level[href*=preset]:not([href*=demon]) b"),
        new RegExp(`^${Object.keys(presets).join(" ")}$`),
      );
      await expectInView(page.locator(".level"));
      await expectText(level(page, name), `${name} ${rules}`);
      await level(page, name).click();
      await expectText(title(page), `${game} ${name}`);
      await winAfter(page, 0);
      await expectText(status(page), /Trouvé en 1 essai .*vous 1 essai le coach/);
      await link(page, "Menu").click();
      await link(page, "Menu").click();
    }
  },
);

test("a level that was won shows a tick and its best, and the next one is lit", async () => {
  const page = await open(NUMBERS, { viewport: PHONE });
  const [lit, ticked] = [page.locator(".lit"), page.locator(".level:has(.icon-tick)")];
  await expectText(lit, /^Facile [^A-Z]* Jouer$/);
  await level(page, "Normal").click();
  await miss(page, 5);
  await link(page, "Menu").click();
  await expectText(lit, /^Facile [^A-Z]* Jouer$/);
  expect(await ticked.count()).toBe(0);

  for (const [mistakes, best] of [
    [2, 3],
    [1, 2],
    [3, 2],
  ]) {
    await level(page, "Facile").click();
    await winAfter(page, mistakes);
    await link(page, "Menu").click();
    await expectText(ticked, new RegExp(`^Facile [^A-Z]* Réussi\\. record : ${best}$`));
    await expectText(lit, /^Normal [^A-Z]* Jouer$/);
  }
  await expectAccessible(page);
});

test("the list lights a level that was left unfinished", async () => {
  const page = await open("/play?game=mastermind&preset=classique");
  await miss(page, 1);
  await link(page, "Menu").click();
  await expectText(page.locator(".lit"), /^Classique [^A-Z]* Reprendre$/);
});

test("a newcomer to the codes is shown the lesson, until they win a game", async () => {
  const page = await open(CODES);
  await expectText(page.locator(".lit b"), /^Apprendre$/);
  await level(page, FIRST_CODE_LEVEL).click();
  await winAfter(page, 0);
  await link(page, "Menu").click();
  await expectText(page.locator(".lit b"), /^Classique$/);
});

test("unfinished rounds and an unfinished game each add a line that resumes them, and a phone still holds all", async () => {
  const first = await open("/K7P4QX", { viewport: PHONE });
  await winAfter(first, 0);
  await first.goto("/play?game=number&preset=normal");
  await miss(first, 2);
  const page = await anotherTab(first, "/");
  await first.close();
  await expectText(
    resumeLines(page),
    /^Reprendre Code mystère, Classe K7P4QX Reprendre Nombre mystère, Normal$/,
  );
  await expectInView(page.locator("a, button"));
  await expectAccessible(page);

  await resumeLines(page).last().click();
  await expectRows(page, 2);
  await page.goBack();
  await resumeLines(page).first().click();
  await expectText(page.getByRole("main"), "à la manche 2");
});

test("« Personnalisé » names each bad value beside its field, and keeps what was typed", async () => {
  const page = await open(NUMBERS);
  await openCustom(page);
  await page.getByLabel("Maximum").fill("12,5");
  await page.getByLabel("Essais").fill("0");
  await button(page, "Jouer").click();
  await expectText(page.locator(".field", { hasText: "Maximum" }), "12,5");
  await expectText(page.locator(".field", { hasText: "Essais" }), "de 1 à 1 000");

  await page.reload();
  await openCustom(page);
  expect(await page.getByLabel("Maximum").inputValue()).toBe("12,5");
  await page.getByLabel("Minimum").fill("−5");
  await page.getByLabel("Maximum").fill("1 000");
  await page.getByLabel("Essais").fill("");
  await page.getByLabel("Essais").press("Enter");
  await expectText(page.locator("#prompt"), "(1) -6 < ? < 1001 :");
  await page.goBack();
  await openCustom(page);
  expect(await page.getByLabel("Maximum").inputValue()).toBe("1 000");
});

test.each([
  ["Maximum", "500"],
  ["Minimum", "1"],
])("an error goes when %s is mended", async (label, value) => {
  const page = await open(NUMBERS);
  await openCustom(page);
  await page.getByLabel("Minimum").fill("200");
  await button(page, "Jouer").click();
  await expectText(alerts(page), "Le maximum doit dépasser le minimum");
  await page.getByLabel(label).fill(value);
  await expect.poll(() => textOf(alerts(page))).toBe("");
});

test("« Personnalisé » starts from the preset last chosen, with seven tries and « chaud / froid » one tap away", async () => {
  const page = await open(NUMBERS);
  await link(page, /Normal/).click();
  await link(page, "Menu").click();
  await openCustom(page);
  await button(page, "7 essais").click();
  await page.getByLabel("chaud / froid").click();
  await button(page, "Jouer").click();
  await expectText(page.locator("#prompt"), "(1/7) 0 < ? < 50 :");
  expect(page.url()).toContain("hotCold=true");
});

test("« Limiter à 7 essais » obeys its first tap, even after a game of 7 tries", async () => {
  const page = await open("/play?game=number&tries=7");
  await link(page, "Menu").click();
  await openCustom(page);
  const limit = button(page, /Limiter à 7\sessais/);
  const shown = async () => [
    await limit.getAttribute("aria-pressed"),
    await page.getByLabel("Essais").inputValue(),
  ];
  expect(await shown()).toEqual(["true", "7"]);
  await limit.click();
  await expect.poll(shown).toEqual(["false", ""]);
  await limit.click();
  await expect.poll(shown).toEqual(["true", "7"]);
});

test("a mangled link opens its game, and a wrong one explains itself above the menu", async () => {
  const page = await open("/play?game=number&amp;preset=Difficile.");
  await expectText(page.locator("#prompt"), "(1/5) 0 < ? < 100 :");
  await page.goto("/play?game=number&preset=dificile");
  await expectText(alerts(page), /preset.*difficile.*« dificile »/);
  expect(await card(page, "Nombre mystère").isVisible()).toBe(true);
  await page.goto("/?screen=statistic");
  await expectText(alerts(page), /screen.*share, statistics, robot.*« statistic »/);
});

test.each([PROJECTOR, NARROWEST])(
  "at $width px, axe finds nothing on the home page, on the lists or in their dialogs",
  async (viewport) => {
    const page = await open("/?game=chess", { viewport });
    await card(page, "Nombre mystère").waitFor();
    await expectAccessible(page);
    await card(page, "Nombre mystère").click();
    await expectAccessible(page);
    await link(page, "Menu").click();
    await card(page, "Code mystère").click();
    await expectAccessible(page);
    await openCustom(page);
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
  const page = await open(NUMBERS);
  await openCustom(page);
  await page.getByLabel("Maximum").fill("777");
  await button(page, "Jouer").click();
  await link(page, "Menu").click();
  await link(page, /Facile/).click();
  await link(page, "Menu").click();
  await openCustom(page);
  expect([
    await page.getByLabel("Maximum").inputValue(),
    await page.getByLabel("Essais").inputValue(),
  ]).toEqual(["777", ""]);
});

import { expect, test } from "vitest";
import frozen from "../../../frozen/demon-v1.json";
import { anotherTab, callApi, open, PHONE, peek } from "../support/browser.ts";
import {
  boxesOf,
  button,
  chooseOption,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  link,
  main,
  play,
  rows,
  status,
  textOf,
} from "../support/player.ts";

/** Plays the middle of the bounds on the lid, to the end. */
async function halve(page) {
  await peek(page);
  while ((await page.locator(".ending").count()) === 0) {
    const [low, high] = (await page.locator(".bounds").textContent()).match(/\d+/g).map(Number);
    await play(page, (low + high) >> 1);
  }
}

async function copiedText(page, opener) {
  await button(page, opener).click();
  return (await page.getByRole("dialog").getByRole("textbox").inputValue()).replace(/[^\S\n]/g, " ");
}

test("beating the Démon marks the list, and its link brings a friend to it", {
  tags: ["journey"],
}, async () => {
  const page = await open("/?screen=number", { viewport: PHONE, reducedMotion: "no-preference" });
  await link(page, /Le Démon/).click();
  await expectText(main(page), /en 7 au mieux.*sans jamais mentir/);
  await play(page, 50);
  await expectText(main(page), /encore 50 secrets.*de 49 et 50 secrets : le Démon garde le plus grand/);
  await halve(page);
  await expectText(status(page), "Vous avez battu le Démon ! vous 7 essais au mieux 7 essais");
  expect(await page.locator(".celebration.big").count()).toBe(3);
  const text = await copiedText(page, "Partager");
  expect(text).toMatch(/J’ai battu le Démon, en 7 essais.*mode=demon&score=7$/s);
  await expectText(status(await open(text.split("\n").at(-1))), "Votre ami a trouvé en 7 essais.");
  await page.goto("/?screen=number");
  await expectText(link(page, /Le Démon/), /battu$/);
  await page.goto("/?screen=statistics");
  await expectText(main(page), /Le Démon \(Classique\) Démon battu 1 fois sur 1 7 essais en moyenne/);
});

test("a miss names the slip and a better try, and nothing speaks of luck", async () => {
  const page = await open("/play?game=number&mode=demon", { viewport: PHONE });
  await play(page, 50, 60);
  await halve(page);
  await expectText(
    status(page),
    /Trouvé en 8 essais.*Votre essai 2 laissait trop de secrets.* en 7.* jouer 75$/,
  );
  expect(await textOf(main(page))).not.toMatch(/chance|coach|Analyser/);
  await expectAccessible(page);
});

test("hints reach the target of the code game, but do not beat the Démon", async () => {
  const page = await open("/play?game=mastermind&preset=classique&mode=demon", { viewport: PHONE });
  for (let row = 1; row <= 5; row++) {
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), "Il reste");
    await button(page, "Indice").click();
    await expectText(page.locator(".hint"), row < 5 ? "5 essais en tout" : "plus d’autre secret");
    await button(page, "Utiliser").click();
    await button(page, "Valider").click();
    await expectRows(page, row);
  }
  await expectText(rows(page).first(), "encore 256 secrets");
  await expectInView(page.locator(".kept").first());
  await expectText(status(page), /Trouvé en 5 essais.*refaites-le sans indice/);
  await link(page, "Menu").click();
  await expectText(link(page, /Le Démon, Classique/), /5 essais$/);
});

test("at every size, the count in a code's row overlaps no words, and makes the row no taller", async () => {
  const page = await open("/play?game=mastermind&preset=classique&mode=demon");
  await play(page, "JJJJ");
  for (const [width, height] of [
    [360, 640],
    [768, 1024],
    [1280, 590],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const [played, words, current] = await boxesOf(page.locator(".played, .key-words, .current"));
    expect(words.height).toBeLessThanOrEqual(2);
    expect(played.height).toBeLessThanOrEqual(current.height + 1);
    await expectInView(page.locator(".kept"));
  }
});

test("giving up says that the secret was one among several", async () => {
  const page = await open("/play?game=number&mode=demon");
  await play(page, 50);
  await chooseOption(page, "Abandonner", "Oui, abandonner");
  await expectText(status(page), /Le Démon gardait 50 secrets, dont \d+/);
});

test("with too few tries, nothing promises a win", async () => {
  const page = await open("/play?game=number&mode=demon&tries=6");
  await expectText(status(page), /mentir. Avec moins de 7 essais, personne ne peut gagner.$/);
  await peek(page);
  await button(page, "Indice").click();
  await expectText(page.locator(".hint"), "Il reste");
  await button(page, "Indice").click();
  await expectText(page.locator(".hint"), "il faudrait 7 essais en tout");
});

test("the builder offers the Démon where it plays, with no limit on tries", async () => {
  const page = await open("/?screen=share");
  await page.getByLabel("Règles").selectOption("difficile");
  await page.getByLabel("Secret").selectOption("demon");
  expect(await page.getByRole("textbox", { name: "Lien" }).inputValue()).toMatch(
    /\?game=number&max=99&mode=demon$/,
  );
  await page.getByLabel("Jeu", { exact: true }).selectOption("mastermind");
  await page.getByLabel("Règles").selectOption("super");
  expect(await textOf(page.getByLabel("Secret"))).not.toContain("Démon");
});

test("the lesson goes from five rounds to the exercise, and names the method only at its end", async () => {
  const page = await open("/dichotomie", { viewport: PHONE });
  await peek(page);
  expect(await button(page, "Indice").count()).toBe(0);
  await play(page, 1);
  for (let round = 1; round <= 5; round++) {
    await expectText(main(page), `manche ${round}/5`);
    await halve(page);
    expect(await textOf(main(page))).not.toMatch(/dichotom|milieu/i);
    await button(page, /^Manche|bilan/).click();
  }
  await expectText(
    main(page),
    "de 1 à 7 4 3 de 1 à 20 5 5 de 1 à 100 7 7 de 1 à 1 000 10 10 de 1 à 100 000 17 17 En tout 43 42",
  );
  await expectInView(link(page, "Comprendre"));
  await expectAccessible(page);
  expect(await copiedText(page, "Copier mon bilan")).toMatch(
    /de 1 à 7 : 4 essais \(3 au mieux\).*43 essais \(42/s,
  );
  await page.keyboard.press("Escape");

  await link(page, "Comprendre").click();
  for (let slide = 1; slide <= 3; slide++) {
    await expectText(main(page), `${slide} sur 4`);
    expect(await textOf(main(page))).not.toMatch(/dichotom/i);
    await expectAccessible(page);
    await button(page, "Suivant").click();
  }
  await page.getByText("Voir la réponse").click();
  await expectText(main(page), /s’appelle la dichotomie.*4 095 \(12 essais\), 8 191 \(13 essais\)/);
  await link(page, "Programmer cette méthode").click();
  await expectText(main(page), "deviner(minimum, maximum)");

  const next = await anotherTab(page, "/dichotomie");
  await expectText(main(next), /déjà été jouées sur cet appareil. Dernier essai le/);
  await button(next, "Ce n’était pas moi").click();
  await button(next, "Oui, recommencer").click();
  await halve(next);
  expect(await textOf(main(next))).not.toMatch(/rejouée|déjà/);
});

test("the tree follows the secret that the class picks, and a reload keeps the screen", async () => {
  const page = await open("/?screen=halving");
  await button(page, "Suivant").waitFor();
  await page.keyboard.press("PageDown");
  await button(page, "Prendre 6 comme secret").click();
  await expectText(page.getByRole("status"), "8 est trop grand, 4 est trop petit, 6 est trouvé en 3 essais.");
  expect(await page.locator("button.taken").allTextContents()).toEqual(["4", "6", "8"]);
  await page.reload();
  await expectText(main(page), "2 sur 4");
});

test.each(["Découvrir la dichotomie", "Programmer le Code mystère"])(
  "the plan « %s » lasts 55 minutes, prints on one page, and each step leads to a screen",
  async (name) => {
    const page = await open("/?screen=teachers");
    await link(page, name).click();
    await expectText(page.locator("h2").last(), /à 55 min$/);
    await expectAccessible(page);
    const margin = { top: "2cm", bottom: "2cm", left: "2cm", right: "2cm" };
    expect(String(await page.pdf({ format: "A4", margin })).match(/\/Type \/Page\b/g)).toHaveLength(1);
    for (let step = 0; step < 5; step++) {
      const [opened] = await Promise.all([
        page.context().waitForEvent("page"),
        page.locator("header a").nth(step).click(),
      ]);
      await opened.locator(".game-layout, .halving, .statement").waitFor();
    }
  },
);

test("a class card shows copied guesses for what they are, and says when it was played", async () => {
  const { code } = await callApi("classes", { game: "number", preset: "classique" });
  const page = await open("/", { timezoneId: "Europe/Paris" });
  await page.clock.setFixedTime("2026-12-01T09:05:00Z");
  await page.goto(`/${code}`);
  let coachsTotal = 0;
  for (let round = 1; round <= 5; round++) {
    await expectText(main(page), `manche ${round}/5`);
    const secret = await peek(page);
    for (let [low, high, guess] = [0, 101, 0]; guess !== secret; coachsTotal++) {
      guess = (low + high) >> 1;
      [low, high] = guess < secret ? [guess, high] : [low, guess];
    }
    await play(page, secret);
    await button(page, /^Manche|bilan/).click();
  }
  const totals = new RegExp(
    `Votre total\\W+5\\sTotal du coach\\W+${coachsTotal}\\sVos bons choix\\W+[0-5] sur 5`,
  );
  await expectText(main(page), totals);
  await expectText(main(page), "Dernier essai le 1er décembre, à 10:05.");
  expect(await copiedText(page, "Copier mon bilan")).toMatch(totals);
  await expectText(main(await anotherTab(page, `/${code}`)), "Dernier essai le 1er décembre, à 10:05.");
});

test("frozen saves open whole: a game against the Démon, its statistics, and the lesson's rounds", async () => {
  const page = await open("/?screen=teachers");
  await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, frozen.localStorage);
  await page.goto("/play?game=mastermind&preset=classique&mode=demon");
  await button(page, "Reprendre").click();
  await expectText(rows(page), "encore 256 secrets");
  await page.goto("/?screen=number");
  await expectText(link(page, /Le Démon/), /battu$/);
  await page.goto("/dichotomie");
  await button(page, "Reprendre").click();
  await expectText(main(page), /manche 2\/5.*encore 10 secrets/);
});

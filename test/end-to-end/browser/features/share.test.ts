import jsQR from "jsqr";
import { expect, test } from "vitest";
import { anotherTab, open, origin, PHONE, PROJECTOR, peek } from "../support/browser.ts";
import { frameAt, openHost } from "../support/host.ts";
import {
  alerts,
  button,
  chooseOption,
  expectAccessible,
  expectInView,
  expectText,
  link,
  play,
  status,
  textOf,
  wrongGuesses,
} from "../support/player.ts";

const BUILDER = "/?screen=share";
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const output = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Scans a screenshot, as a phone's camera would. */
async function scan(locator) {
  const picture = (await locator.screenshot()).toString("base64");
  const { pixels, width, height } = await locator.page().evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    return { pixels: data, width, height };
  }, picture);
  return jsQR(pixels, width, height)?.data;
}

test("a typed secret goes from the builder into a host page, and wins there", {
  tags: "journey",
}, async () => {
  const page = await open("/", { colorScheme: "dark" });
  await link(page, "Enseignants").click();
  await link(page, "Intégrer / Partager").click();
  await choose(page, "Jeu", "mastermind");
  await choose(page, "Secret", "challenge");
  await expectText(page.getByRole("main"), "perdre exprès");
  const secret = page.getByLabel("Votre secret");
  expect(await secret.getAttribute("type")).toBe("password");
  await secret.fill("JOCX");
  await secret.press("Enter");
  await expectText(alerts(page), /^Ce secret ne convient pas[^X]*$/);
  await secret.fill("vvjo");
  await button(page, "Créer le défi").click();

  const line = await output(page, "Code à intégrer").inputValue();
  const label = /title="Code mystère, (Défi \w{3})"/.exec(line)[1];
  await expectText(page.getByRole("heading"), label);
  await button(page, "Projeter").click();
  const projected = page.getByRole("dialog").getByRole("img");
  expect((await projected.boundingBox()).height).toBeGreaterThan(600);
  expect(await scan(projected)).toBe(await output(page, "Lien").inputValue());

  const { frame } = await openHost(line);
  await expectText(frame.getByRole("heading"), label);
  await button(frame, "Options").click();
  await button(frame, "Effacer mes données").waitFor();
  expect(await button(frame, "Abandonner").count()).toBe(0);
  await button(frame, "Fermer").click();
  await play(frame, "VVJO");
  await expectText(status(frame), "Trouvé en 1 essai");
});

test("a challenge's link goes as soon as its secret or rules change", async () => {
  const page = await open(BUILDER);
  await choose(page, "Secret", "challenge");
  for (const change of [
    () => page.getByLabel("Votre secret").fill("7"),
    () => choose(page, "Règles", "facile"),
  ]) {
    await button(page, "Créer le défi").click();
    await output(page, "Lien").waitFor();
    await change();
    await output(page, "Lien").waitFor({ state: "detached" });
  }
  await page.getByLabel("Votre secret").fill("20");
  await button(page, "Créer le défi").click();
  await expectText(page.locator(".field", { hasText: "Votre secret" }), /ne convient pas.*de 1 à 19/);
});

test("the builder starts from the game just left, and keeps its one challenge", async () => {
  const page = await open("/play?game=mastermind&preset=super");
  await chooseOption(page, "Enseignants");
  await link(page, "Intégrer / Partager").click();
  await choose(page, "Secret", "challenge");
  await button(page, "Créer le défi").click();
  const url = await output(page, "Lien").inputValue();
  await page.getByLabel("Votre secret").press("Enter");
  await link(page, "Enseignants").click();
  await page.goBack();
  expect(await output(page, "Lien").inputValue()).toBe(url);
  await expect.poll(async () => (await frameAt(page)).locator(".slot").count()).toBe(5);

  await button(page, "Tirer un autre défi").click();
  await expect.poll(() => output(page, "Lien").inputValue()).not.toBe(url);
});

test("the form comes back after a reload, in this tab only, and never with its secret", async () => {
  const page = await open(BUILDER);
  await choose(page, "Règles", "custom");
  await page.getByLabel("Maximum").fill("987654321");
  await choose(page, "Secret", "challenge");
  await page.getByLabel("Votre secret").fill("123456789");
  await button(page, "Créer le défi").click();
  const url = await output(page, "Lien").inputValue();
  await page.reload();
  expect(await page.getByLabel("Maximum").inputValue()).toBe("987654321");
  expect(await output(page, "Lien").inputValue()).toBe(url);
  expect(await page.getByLabel("Votre secret").inputValue()).toBe("");
  const stored = await page.evaluate(() =>
    JSON.stringify([sessionStorage, localStorage, window.name, history.state]),
  );
  expect(stored).not.toContain("123456789");
  expect(await output(await anotherTab(page, BUILDER), "Lien").inputValue()).toContain("preset=classique");
});

test("the builder offers a puzzle where the rules have one", async () => {
  const page = await open(BUILDER);
  await choose(page, "Jeu", "mastermind");
  await choose(page, "Secret", "puzzle");
  await choose(page, "Difficulté de l’énigme", "moyenne");
  expect(await output(page, "Lien").inputValue()).toContain("mode=puzzle&level=moyenne");
  await choose(page, "Secret", "dailyPuzzle");
  expect(await output(page, "Lien").inputValue()).toBe(
    `${origin}/play?game=mastermind&preset=nsi&mode=puzzle&daily=today`,
  );
  await choose(page, "Règles", "super");
  expect(await output(page, "Lien").inputValue()).toBe(`${origin}/play?game=mastermind&preset=super`);
});

test("the link and the preview follow every choice", async () => {
  const page = await open(BUILDER);
  await choose(page, "Règles", "custom");
  await page.getByLabel("Maximum").fill("500");
  await choose(page, "Langue", "en");
  await choose(page, "Thème", "dark");
  await choose(page, "Secret", "daily");
  await page.getByLabel("Proposer des indices").uncheck();
  expect(await output(page, "Lien").inputValue()).toBe(
    `${origin}/play?game=number&max=500&daily=today&lang=en&theme=dark&coach=off`,
  );
  await expectText((await frameAt(page)).getByRole("main"), /Mystery Number.*0 < \? < 501/);
});

test.each([PHONE, PROJECTOR])(
  "the iframe line's height holds a whole game at $width px",
  async (viewport) => {
    const builder = await open(BUILDER);
    await choose(builder, "Jeu", "mastermind");
    const { frame } = await openHost(await output(builder, "Code à intégrer").inputValue(), { viewport });
    const overflow = () => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    const wrong = wrongGuesses(await peek(frame), 12);
    await play(frame, ...wrong.slice(1));
    await expectInView(frame.locator(".row"));
    expect(await overflow()).toBe(0);
    await play(frame, wrong[0]);
    await expectInView(button(frame, "Nouvelle partie").or(frame.locator(".result")));
    expect(await overflow()).toBe(0);
  },
);

test.each([PHONE, PROJECTOR])(
  "the builder gives each host's steps, and axe finds nothing at $width px",
  async (viewport) => {
    const page = await open(BUILDER, { viewport });
    await choose(page, "Secret", "challenge");
    await button(page, "Créer le défi").click();
    await output(page, "Lien").waitFor();
    expect(await textOf(page.getByRole("heading"))).toContain("Moodle WordPress Canvas");
    await expectText(page.getByRole("main"), /Affichage.*Outils.*Code source.*adresse privée.*par un auteur/);
    await expectAccessible(page);
    await button(page, "Projeter").click();
    await expectAccessible(page);
  },
);

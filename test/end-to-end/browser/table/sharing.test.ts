import { expect, test } from "vitest";
import { callApi, newTab, open, origin, PHONE, peek } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  chooseOption,
  coachHasPlayed,
  draftOf,
  expectAccessible,
  expectRows,
  expectText,
  play,
  status,
  textOf,
  winAfter,
} from "../support/player.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Presses a button of the dialog behind « Plus… ». */
async function press(scope, name) {
  if ((await scope.getByRole("dialog").count()) === 0) await button(scope, /^(Plus|More)…/).click();
  await button(scope.getByRole("dialog"), name).click();
}

async function copied(page, name) {
  await press(page, name);
  await expectText(page.locator(".delivery"), /^(Copié|Copied)/);
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\u00a0", " ").split(/\r?\n/);
}

test("a number game's result holds no clue, and its transcript holds them all", async () => {
  const { url } = await callApi("challenges", { game: "number", preset: "difficile", secret: 62 });
  const page = await open(url, CLIPBOARD);
  await play(page, 50, 75, 62);
  await coachHasPlayed(page);
  const title = expect.stringMatching(/^Nombre mystère, Défi \w{3} : 3\/5$/);
  expect(await copied(page, "Partager le résultat")).toEqual([title, url]);
  expect((await copied(page, /Copier le déroulé.*révèle le secret/)).slice(1)).toEqual([
    "Moi 3 · coach 3",
    "(1/5) 0 < ? < 100 : 50 (trop petit)",
    "(2/5) 50 < ? < 100 : 75 (trop grand)",
    "(3/5) 50 < ? < 75 : 62 (bravo)",
    "Le nombre mystère était 62",
  ]);
});

test("a code game's result shows key pegs only, and its link keeps lang and coach", async () => {
  const { url } = await callApi("challenges", { game: "mastermind", secret: "JOCV" });
  const page = await open(`${url}&lang=en&coach=off&theme=dark`, CLIPBOARD);
  await play(page, "JJOO", "JOCV");
  await coachHasPlayed(page);
  expect(await copied(page, "Share the result")).toEqual([
    expect.stringMatching(/^Mystery Code, Challenge \w{3}: 2\/12$/),
    "Me 2 · coach 4",
    "⚫⚪➖➖",
    "⚫⚫⚫⚫",
    `${url}&lang=en&coach=off`,
  ]);
});

test("« Défier un ami » makes one link to the same secret", async () => {
  const page = await open("/play?game=number&max=1000000", { ...CLIPBOARD, viewport: PHONE });
  const secret = await winAfter(page, 0);
  const [title, , url] = await copied(page, "Défier un ami");
  expect((await copied(page, "Défier un ami"))[2]).toBe(url);
  await expectAccessible(page);
  const friend = await open(url);
  expect([await peek(friend), await friend.title()]).toEqual([secret, expect.stringContaining(title)]);
});

test("« Défier un ami » after a daily shares the daily, and not its secret", async () => {
  const page = await open("/play?game=mastermind&daily=2026-12-01", CLIPBOARD);
  await winAfter(page, 0);
  expect((await copied(page, "Partager le résultat"))[0]).toBe("Code mystère, Jeu du 1er décembre : 1/12");
  expect((await copied(page, "Défier un ami"))[2]).toBe(
    `${origin}/play?game=mastermind&preset=nsi&daily=2026-12-01`,
  );
});

test("« Copié. » goes when the next share fails", async () => {
  const page = await open("/play?game=number", CLIPBOARD);
  await winAfter(page, 0);
  await copied(page, "Partager le résultat");
  await page.route("**/api/challenges", (route) => route.abort());
  await press(page, "Défier un ami");
  await expectText(alerts(page), "injoignable");
  expect(await textOf(page.getByRole("dialog"))).not.toContain("Copié");
});

test("Web Share is used where it exists, and a cancelled share claims nothing", async () => {
  const page = await open("/play?game=number", CLIPBOARD);
  await winAfter(page, 0);
  await page.evaluate(() => {
    navigator.share = async ({ text }) => {
      window.offered = text;
      throw new DOMException("Cancelled", "AbortError");
    };
  });
  await press(page, "Partager le résultat");
  expect(await page.getByLabel("Texte à copier").inputValue()).toBe(
    await page.evaluate(() => window.offered),
  );
  expect(await textOf(page.locator(".delivery"))).toBe("");
});

test("with no Web Share and no clipboard, the text is shown, selected", async () => {
  const { frame } = await openHost(frameLine("?game=number", SANDBOX));
  await winAfter(frame, 0);
  await coachHasPlayed(frame);
  await press(frame, "Partager le résultat");
  await expectText(frame.locator(".delivery"), "Copiez ce texte");
  expect((await frame.evaluate(() => getSelection().toString())).split("\n")).toEqual([
    "Nombre mystère, Classique\u00a0: 1/∞",
    expect.stringMatching(/^Moi 1 · coach \d$/),
    `${origin}/play?game=number&preset=classique`,
  ]);
});

test("the language switch keeps the game, and <html lang> and the address follow", async () => {
  const page = await open("/play?game=mastermind&preset=super");
  await play(page, "JOCRV");
  await chooseOption(page, "English");
  await button(page, "Rules").click();
  await expectText(page.getByRole("main"), /Mystery Code.*J yellow, O orange.*\d in place, \d misplaced/);
  await button(page, "Close").click();
  expect([await page.getAttribute("html", "lang"), page.url().endsWith("&lang=en")]).toEqual(["en", true]);
  await expectAccessible(page);
  await chooseOption(page, "Français");
  await expectRows(page, 1);
  expect(await page.getAttribute("html", "lang")).toBe("fr");
});

test.each([
  [
    "on the site",
    async () => {
      const page = await newTab();
      await page.goto("/play?game=number");
      return { page, frame: page };
    },
  ],
  ["in a sandbox", () => openHost(frameLine("?game=number", SANDBOX))],
])(
  "when a file loaded on demand is gone %s, the game is kept and a reload offered",
  async (_place, openGame) => {
    const { page, frame } = await openGame();
    await peek(frame);
    await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
    await winAfter(frame, 1);
    await button(frame, "Analyser ma partie").click();
    await expectText(alerts(frame), "n’a pas pu être chargée");
    await page.unrouteAll();
    await button(frame, "Recharger la page").click();
    await button(frame, "Nouvelle partie").waitFor();
    await expectText(status(frame), "Trouvé en 2 essais");
  },
);

test("after a script has failed once, one button brings back the game, its row and the script", async () => {
  const page = await open("/play?game=mastermind&pegs=6&colors=10");
  await play(page, "JOCRVB");
  await page.keyboard.type("jo");
  await page.route("**/assets/**", (route) => route.abort());
  await button(page, "Indice").click();
  await button(page, "Recharger la page").waitFor();
  await page.unrouteAll();
  await button(page, "Recharger la page").click();
  await button(page, "Indice").click();
  await expectText(status(page), "Il reste");
  await expectRows(page, 1);
  expect(await draftOf(page)).toBe("JO____");
});

import { expect, test } from "vitest";
import { callApi, newTab, open, origin, PHONE, peek } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  expectAccessible,
  expectRows,
  expectText,
  link,
  play,
  status,
  textOf,
  winAfter,
} from "../support/player.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copied(page, name) {
  await button(page, name).click();
  await expectText(page.locator(".delivery"), /^(Copié|Copied)/);
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\u00a0", " ").split(/\r?\n/);
}

test("a number game's result holds no clue, and its transcript holds them all", async () => {
  const { url } = await callApi("challenges", { game: "number", preset: "difficile", secret: 62 });
  const page = await open(url, CLIPBOARD);
  await play(page, 50, 75, 62);
  const title = expect.stringMatching(/^Nombre mystère, Défi \w{3}$/);
  expect(await copied(page, "Partager le résultat")).toEqual([title, "Trouvé en 3 essais", url]);
  expect((await copied(page, /Copier le déroulé.*révèle le secret/)).slice(2)).toEqual([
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
  expect((await copied(page, "Share the result")).slice(1)).toEqual([
    "Found in 2 tries",
    "⚫⚪··",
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

test("Web Share is used where it exists, and a cancelled share claims nothing", async () => {
  const page = await open("/play?game=number", CLIPBOARD);
  await winAfter(page, 0);
  await page.evaluate(() => {
    navigator.share = async ({ text }) => {
      window.offered = text;
      throw new DOMException("Cancelled", "AbortError");
    };
  });
  await button(page, "Partager le résultat").click();
  expect(await page.getByLabel("Texte à copier").inputValue()).toBe(
    await page.evaluate(() => window.offered),
  );
  expect(await textOf(page.locator(".delivery"))).toBe("");
});

test("with no Web Share and no clipboard, the text is shown, selected", async () => {
  const { frame } = await openHost(frameLine("?game=number", SANDBOX));
  await winAfter(frame, 0);
  await button(frame, "Partager le résultat").click();
  await expectText(frame.locator(".delivery"), "Copiez ce texte");
  expect(await frame.evaluate(() => getSelection().toString())).toBe(
    `Nombre mystère, Classique\nTrouvé en 1 essai\n${origin}/play?game=number&preset=classique`,
  );
});

test("the language switch keeps the game, and <html lang> and the address follow", async () => {
  const page = await open("/play?game=mastermind&preset=super");
  await play(page, "JOCRV");
  await link(page, "English").click();
  await expectText(page.getByRole("main"), /Mystery Code.*\d black, \d white.*J yellow, O orange/);
  expect([await page.getAttribute("html", "lang"), page.url().endsWith("&lang=en")]).toEqual(["en", true]);
  await expectAccessible(page);
  await link(page, "Français").click();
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
    await expectText(alerts(frame), "n’a pas pu être chargée");
    await page.unrouteAll();
    await button(frame, "Recharger la page").click();
    await button(frame, "Partager le résultat").waitFor();
    await expectText(status(frame), "Trouvé en 2 essais");
  },
);

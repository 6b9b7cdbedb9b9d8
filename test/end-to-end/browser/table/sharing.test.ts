import { expect, test } from "vitest";
import {
  anotherTab,
  callApi,
  challengeQuery,
  NARROWEST,
  newTab,
  open,
  origin,
  PHONE,
  PROJECTOR,
  peek,
} from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  alerts,
  button,
  chooseOption,
  closeDialog,
  coachHasPlayed,
  draftOf,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  play,
  scores,
  share,
  status,
  textOf,
  winAfter,
  wrongGuesses,
} from "../support/player.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function clipboardOf(page) {
  await expectText(page.locator(".delivery"), /^(Copié|Copied)/);
  return (await page.evaluate(() => navigator.clipboard.readText()))
    .replace(/[^\S\r\n]/g, " ")
    .split(/\r?\n/);
}

async function copied(page) {
  await share(page);
  const lines = await clipboardOf(page);
  await page.keyboard.press("Escape");
  return lines;
}

test("a number game's result holds no clue and no count of the coach's, and its transcript holds every clue", async () => {
  const { url } = await callApi("challenges", { game: "number", preset: "difficile", secret: 62 });
  const page = await open(url, CLIPBOARD);
  await play(page, 50, 75, 62);
  await coachHasPlayed(page);
  const heading = [expect.stringMatching(/^Nombre mystère, Défi \w{3}$/), "J’ai trouvé en 3 essais."];
  expect(await copied(page)).toEqual([
    ...heading,
    "Ferez-vous mieux, avec le même secret ?",
    `${url}&score=3`,
  ]);
  await chooseOption(page, "Copier le déroulé, avec le secret");
  expect(await clipboardOf(page)).toEqual([
    ...heading,
    "(1/5) 0 < ? < 100 : 50 (trop petit)",
    "(2/5) 50 < ? < 100 : 75 (trop grand)",
    "(3/5) 50 < ? < 75 : 62 (bravo)",
    "Le nombre mystère était 62",
  ]);
});

test("a code game's result holds no clue either, and its link keeps lang and coach", async () => {
  const { url } = await callApi("challenges", { game: "mastermind", secret: "JOCV" });
  const page = await open(`${url}&lang=en&coach=off&theme=dark`, CLIPBOARD);
  await play(page, "JJOO", "JOCV");
  await expectText(scores(page), "you 2 tries the coach 4 tries");
  expect(await copied(page)).toEqual([
    expect.stringMatching(/^Mystery Code, Challenge \w{3}$/),
    "I found it in 2 tries.",
    "Can you do better, on the same secret?",
    `${url}&lang=en&coach=off&score=2`,
  ]);
});

test("a friend opens the one shared link in a new profile, plays the same secret, and sees both scores", {
  tags: "journey",
}, async () => {
  const page = await open("/play?game=number&max=1000000", CLIPBOARD);
  const secret = await winAfter(page, 2);
  const url = (await copied(page)).at(-1);
  expect((await copied(page)).at(-1)).toBe(url);

  const friend = await open(url, { viewport: PHONE });
  await expectText(friend.getByRole("heading"), /^Nombre mystère Défi \w{3}, score à battre : 3$/);
  await expectText(status(friend), "Votre ami a trouvé en 3 essais.");
  await expect.poll(() => friend.title()).toMatch(/^Nombre mystère, Défi \w{3} /);
  expect(await winAfter(friend, 1)).toBe(secret);
  await expectText(scores(friend), /^vous 2 essais votre ami 3 essais le coach \d+ essais?$/);
  expect((await share(friend)).at(-1), "the answer has the friend's own score").toBe(url.replace(/3$/, "2"));
});

test("a friend's score is still there when the game is resumed from the home page", async () => {
  const page = await open(`/play${await challengeQuery({ game: "number", secret: 62 })}&score=4`);
  await play(page, 50);
  const later = await anotherTab(page, "/");
  await button(later, /^Reprendre/).click();
  await button(later, /^Reprendre$/).press("Enter");
  await play(later, 62);
  await expectText(status(later), "Vous battez votre ami ! vous 2 essais votre ami 4 essais");
});

test("a loss is shared too, and any win beats it", async () => {
  const page = await open("/play?game=number&preset=facile");
  const secret = await peek(page);
  await chooseOption(page, "Abandonner", "Oui, abandonner");
  const [, result, , url] = await share(page);
  expect(result).toBe("Je n’ai pas trouvé.");
  const friend = await open(url);
  await expectText(status(friend), "Votre ami n’a pas trouvé.");
  await play(friend, ...wrongGuesses(secret, 5), secret);
  await expectText(status(friend), "Vous battez votre ami ! vous 6 essais votre ami perdu");
});

test.each([
  ["is no number", "<b>deux"],
  ["is more than the game's tries", "6"],
])("a score that %s is ignored, and the game is played", async (_name, score) => {
  const { url } = await callApi("challenges", { game: "number", preset: "difficile", secret: 50 });
  const page = await open(`${url}&score=${encodeURIComponent(score)}`);
  await expectText(status(page), /^Trouvez le nombre/);
  await expectText(page.getByRole("heading"), /^Nombre mystère Défi \w{3}$/);
  await play(page, 50);
  await expectText(scores(page), /^vous 1 essai le coach \d essais?$/);
});

test("after a daily, the link is the daily's, and does not hold its secret", async () => {
  const page = await open("/play?game=mastermind&daily=2026-12-01", CLIPBOARD);
  await winAfter(page, 0);
  expect(await copied(page)).toEqual([
    expect.stringMatching(/^Code mystère, Jeu du 1er décembre/),
    "J’ai trouvé en 1 essai.",
    "À vous de jouer !",
    `${origin}/play?game=mastermind&preset=nsi&daily=2026-12-01&score=1`,
  ]);
});

test("with no network the result alone can be copied, and the link comes once it is back", async () => {
  const page = await open("/play?game=number", CLIPBOARD);
  await winAfter(page, 1);
  await page.context().setOffline(true);
  await share(page);
  await expectText(alerts(page), "n’a pas pu créer le lien");
  expect(await textOf(page.getByRole("dialog"))).not.toContain("Copié");
  await button(page, "Copier").click();
  expect(await clipboardOf(page)).toEqual(["Nombre mystère, Classique", "J’ai trouvé en 2 essais."]);
  await closeDialog(page);

  await page.context().setOffline(false);
  expect((await copied(page)).at(-1)).toMatch(/\/play\?challenge=.*&score=2$/);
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
  await share(page);
  expect(await page.getByLabel("Texte à copier").inputValue()).toBe(
    await page.evaluate(() => window.offered),
  );
  expect(await textOf(page.locator(".delivery"))).toBe("");
});

test("with no Web Share and no clipboard, the text is shown, selected", async () => {
  const { frame } = await openHost(frameLine("?game=number", SANDBOX));
  await winAfter(frame, 0);
  await coachHasPlayed(frame);
  await share(frame);
  await expectText(frame.locator(".delivery"), "Copiez ce texte");
  await expect
    .poll(() => frame.evaluate(() => getSelection().toString().split("\n")))
    .toEqual([
      "Nombre mystère, Classique",
      expect.stringMatching(/^J’ai trouvé en 1\sessai\.$/),
      expect.stringMatching(/^À vous de jouer/),
      expect.stringMatching(`^${origin}/play\\?challenge=.*&score=1$`),
    ]);
});

test.each([PROJECTOR, NARROWEST])(
  "at $width px, axe finds nothing on three scores or in the share dialog, which gives the focus back",
  async (viewport) => {
    const { url } = await callApi("challenges", { game: "mastermind", secret: "JOCV" });
    const page = await open(`${url}&score=7`, { ...CLIPBOARD, viewport });
    await play(page, "JJOO", "JOCV");
    await expectText(scores(page), "vous 2 essais votre ami 7 essais le coach 4 essais");
    await expectInView(page.locator(".result h2, .score-tiles, .ending .button"));
    await expectAccessible(page);
    await share(page);
    await expectInView(page.locator("dialog :is(button, textarea)"));
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expectText(page.locator(":focus"), /^Partager$/);
  },
);

test("the language switch keeps the game, and <html lang> and the address follow", async () => {
  const page = await open("/play?game=mastermind&preset=super");
  await play(page, "JOCRV");
  await chooseOption(page, "English");
  await button(page, "Rules").click();
  await expectText(page.getByRole("main"), /Mystery Code.*1 = yellow, 2 = orange.*\d in place, \d misplaced/);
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
    await button(frame, "Analyser").click();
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

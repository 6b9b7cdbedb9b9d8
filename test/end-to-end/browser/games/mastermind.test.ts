import { expect, test } from "vitest";
import { challengeQuery, open, openChallenge, PHONE, peek } from "../support/browser.ts";
import { FIRST_CODE_LEVEL } from "../support/menu.ts";
import {
  alerts,
  button,
  chooseOption,
  draftOf,
  expectRows,
  expectText,
  link,
  play,
  pressEnterAgain,
  rows,
  status,
} from "../support/player.ts";

async function openBoard(query = "", options = {}) {
  const page = await open(`/play?game=mastermind${query}`, options);
  await button(page, "Valider").waitFor();
  return page;
}

const expectDraft = (page, draft) => expect.poll(() => draftOf(page)).toBe(draft);

test("click a colour, type the other three, press Enter: the row is submitted as it is", {
  tags: "journey",
}, async () => {
  const page = await openBoard();
  await button(page, /^Jaune/).click();
  await page.keyboard.type("ocr");
  await page.keyboard.press("Enter");
  await expectText(rows(page), /^1 J O C R \d bien placés?, \d mal placés?$/);
});

test("Enter on a colour adds it until the row is full, then submits", async () => {
  const page = await openBoard();
  await button(page, /^Vert/).focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Enter");
  await expectText(rows(page), /^1 V V V V/);
});

test("Enter held on a colour adds one peg and spends no try", async () => {
  const page = await openBoard();
  await button(page, /^Vert/).focus();
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("Enter");
  await expectDraft(page, "V___");
  await expectRows(page, 0);
});

test("one peg can be changed or erased without retyping the rest", async () => {
  const page = await openBoard();
  await page.keyboard.type("jocr");
  await button(page, /^Pion 2/).click();
  await button(page, /^Vert/).click();
  await expectDraft(page, "JVCR");
  for (const key of ["ArrowLeft", "ArrowLeft", "Backspace"]) await page.keyboard.press(key);
  await expectDraft(page, "JV_R");
  await page.keyboard.press("Enter");
  await expectText(alerts(page), "Il faut 4 pions");
  await page.keyboard.type("1");
  await expectDraft(page, "JVJR");
});

test("a letter that is not in the game, or one peg too many, gets a message", async () => {
  const page = await openBoard();
  await page.keyboard.type("b");
  await expectText(alerts(page), /« B ».*J, O, C, R, V/);
  await page.keyboard.type("jjovv");
  await expectText(alerts(page), "La ligne est pleine");
  await expectDraft(page, "JJOV");
});

test("a row typed with a refused key is not submitted by the first Enter", async () => {
  const page = await openBoard();
  await page.keyboard.type("jjoxv\n");
  await expectText(alerts(page), "vérifiez la ligne");
  await expectRows(page, 0);
  await pressEnterAgain(page);
  await expectRows(page, 1);
});

test("hyphens between letters are no pegs, even on AZERTY's 6 key", async () => {
  const page = await openBoard("&preset=classique");
  const keyboard = await page.context().newCDPSession(page);
  for (const letter of "jjo") {
    await page.keyboard.type(letter);
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "-", code: "Digit6" });
  }
  await expectDraft(page, "JJO_");
});

test("Enter on a colour changes the chosen peg of a full row", async () => {
  const page = await openBoard();
  await page.keyboard.type("jocr");
  await button(page, /^Pion 1/).press("Enter");
  await button(page, /^Vert/).press("Enter");
  await expectDraft(page, "VOCR");
});

test("a pasted code fills the row, and a bad one leaves it", async () => {
  const page = await openBoard("", { permissions: ["clipboard-read", "clipboard-write"] });
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await paste("['V', 'O', 'J', 'J']");
  await expectDraft(page, "VOJJ");
  await paste("« red green cyan yellow ».");
  await expectDraft(page, "RVCJ");
  await paste("vert");
  await expectText(alerts(page), "Il faut 4 pions ; il y en a 1.");
  await paste("j j o v\n");
  await expectDraft(page, "JJOV");
  await paste("J0CR");
  await expectText(alerts(page), "mélange lettres et chiffres");
  await expectDraft(page, "JJOV");
});

test("on AZERTY, the unshifted 1 is Jaune and M is Mauve", async () => {
  const page = await openBoard("&preset=super");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "&", code: "Digit1" });
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "m", code: "Semicolon" });
  await expectDraft(page, "JM___");
});

test("letters are typed after a click on the margin or the title, or a change of language, but not in a dialog", async () => {
  const page = await openBoard();
  await page.mouse.click(2, 300);
  await page.keyboard.type("j");
  await page.getByRole("heading").click();
  await page.keyboard.type("o");
  await button(page, "Options").click();
  await page.keyboard.type("v");
  await link(page, "English").click();
  await page.keyboard.type("34\n");
  await expectText(rows(page), /^1 1 2 3 4 /);
});

test("the very same code is held back once, and its row named", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "VVVV" });
  await play(page, "JJOO", "CCRR");
  await page.keyboard.type("jjoo");
  // Sent together, so that a busy machine cannot part them.
  await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("NumpadEnter")]);
  await expectText(alerts(page), "déjà la ligne 1");
  await expectDraft(page, "JJOO");
  await expectRows(page, 2);
  await pressEnterAgain(page);
  await expectRows(page, 3);
});

test("a past row is copied into an empty row, by a tap or by the up arrow", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "VVVV" });
  await play(page, "JJOO", "CCRR");
  await button(page, "Recopier l’essai 1").click();
  await expectDraft(page, "JJOO");
  await page.keyboard.press("Backspace");
  await button(page, "Recopier l’essai 2").click();
  await expectText(alerts(page), "Effacez d’abord");
  await expectDraft(page, "JJO_");
  for (const key of ["Backspace", "Backspace", "Backspace", "ArrowUp"]) await page.keyboard.press(key);
  await expectDraft(page, "CCRR");
  await page.keyboard.press("ArrowUp");
  await expectDraft(page, "JJOO");
  await button(page, "Règles du jeu").click();
  await expectText(page.getByRole("dialog"), /recopier.*barrer.*↑ recopie.*\* prend le crayon/);
});

test("the arrows reach every past row, even past one that was played twice, and after a click on the board", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "VVVV" });
  await play(page, "JJOO", "CCRR");
  await page.keyboard.type("jjoo\n");
  await pressEnterAgain(page);
  await expectRows(page, 3);
  await page.locator(".history > .row").last().click();
  for (const [key, draft] of [
    ["ArrowUp", "JJOO"],
    ["ArrowUp", "CCRR"],
    ["ArrowDown", "JJOO"],
  ]) {
    await page.keyboard.press(key);
    await expectDraft(page, draft);
  }
});

test.each([
  [
    "the rules",
    async (page) => {
      await button(page, "Règles du jeu").click();
      await page.keyboard.press("Escape");
    },
  ],
  ["a hint", (page) => button(page, "Indice").click()],
  ["the pencil", (page) => button(page, "Crayon").dblclick()],
])("after a click on %s, Enter submits the row", async (_name, click) => {
  const page = await openBoard();
  await page.keyboard.type("jocr");
  await click(page);
  await page.keyboard.press("Enter");
  await expectText(rows(page), /^1 J O C R/);
});

test("the pencil is put down by a tap on a peg, and by a new game", async () => {
  const page = await openBoard();
  await peek(page);
  await button(page, "Crayon").click();
  await button(page, /^Pion 2/).click();
  await button(page, /^Vert/).click();
  await expectDraft(page, "_V__");
  await button(page, "Crayon").click();
  await chooseOption(page, "Abandonner", "Oui, abandonner");
  await button(page, "Nouvelle partie").click();
  await button(page, /^Vert/).click();
  await expectDraft(page, "V___");
});

test("a crossed-out colour is a note: it forbids nothing, is no hint, and stays with coach=off", async () => {
  const page = await open(`/play${await challengeQuery({ game: "mastermind", secret: "OOOO" })}&coach=off`);
  await button(page, "Crayon").click();
  for (const colour of [/^Orange/, /^Vert/, /^Vert/]) await button(page, colour).click();
  await button(page, "Crayon").click();
  await expectDraft(page, "____");
  await expectText(page.locator(".crossed"), /^O$/);
  await play(page, "OOOO");
  await expectText(status(page), /Trouvé en 1 essai .*le coach \d essais?$/);
});

test("two quick taps on a colour are two pegs and no zoom", async () => {
  const page = await openBoard("", { viewport: PHONE, hasTouch: true, isMobile: true });
  const { x, y } = await button(page, /^Cyan/).boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.touchscreen.tap(x + 20, y + 20);
  await expectDraft(page, "CC__");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  expect(await button(page, /^Cyan/).evaluate((peg) => getComputedStyle(peg).touchAction)).toBe(
    "manipulation",
  );
});

test("the keyboard alone goes from the menu to a win", { tags: "journey" }, async () => {
  const page = await open("/");
  await page.getByRole("heading", { level: 1 }).waitFor();
  for (const name of ["Code mystère", FIRST_CODE_LEVEL]) {
    for (let tabs = 0; tabs < 20; tabs++) {
      await page.keyboard.press("Tab");
      if ((await page.locator(":focus").innerText()).includes(name)) break;
    }
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("heading", { level: 1 }), name);
  }
  await page.keyboard.type(`${await peek(page)}\n`);
  await expectText(status(page), "Bravo");
});

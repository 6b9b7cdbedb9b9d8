import { expect, test } from "vitest";
import frozen from "../../../frozen/saved-game-v1.json";
import { anotherTab, newTab, open, PHONE, peek } from "../support/browser.ts";
import { frameAt, frameLine, openHost } from "../support/host.ts";
import { card, NUMBERS, pickLevel } from "../support/menu.ts";
import {
  alerts,
  button,
  chooseOption,
  draftOf,
  expectAccessible,
  expectRows,
  expectText,
  field,
  link,
  main,
  miss,
  play,
  status,
  winAfter,
  write,
} from "../support/player.ts";

async function openWithSave(text) {
  const page = await open("/");
  await page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [frozen.key, text]);
  await page.goto(frozen.address);
  return page;
}

test("a reload resumes the game, finished or not, and a new tab may start its own", {
  tags: "journey",
}, async () => {
  const page = await open("/play?game=number");
  const secret = await peek(page);
  await play(page, 0);
  await page.reload();
  await expectRows(page, 1);

  const other = await newTab(page.context());
  await other.goto("/play?game=number");
  await button(other, "Nouvelle partie").click();
  await expectText(other.locator("#prompt"), "(1) ");

  await play(page, secret);
  await page.reload();
  await expectText(status(page), "Trouvé en 2 essais");
});

test("the menu leads back to a game in progress, but never to a finished one", async () => {
  const page = await open("/play?game=number&preset=facile");
  const secret = await peek(page);
  const viaMenu = async () => {
    await link(page, "Menu").click();
    await link(page, /Facile/).click();
  };
  await play(page, 0);
  await viaMenu();
  await expectRows(page, 1);
  await play(page, secret);
  await viaMenu();
  await expectText(page.locator("#prompt"), "(1/10)");
});

test("two frames leave each other alone, even when both began at the menu", async () => {
  const { page, frame } = await openHost(frameLine("") + frameLine(""), { allowsStorage: true });
  const second = await frameAt(page, 1);
  await pickLevel(frame, "Nombre mystère", "Facile");
  await play(frame, 0, 0);
  await pickLevel(second, "Code mystère", "Super");
  await miss(second, 1);
  await page.reload();
  await expectText((await frameAt(page, 0)).locator("#prompt"), "(3/10)");
  await expectRows(await frameAt(page, 1), 1);
});

test("two frames, each inside its own wrapper frame, have one save each", async () => {
  const wrapper = `<iframe width="620" height="660" srcdoc="${frameLine("?game=number").replaceAll('"', "'")}"></iframe>`;
  const { page } = await openHost(wrapper + wrapper, { allowsStorage: true });
  const inner = async (rank) => frameAt(await frameAt(page, rank));
  await play(await inner(0), 0, 0);
  await play(await inner(1), 0);
  await page.reload();
  await expectRows(await inner(0), 2);
  await expectRows(await inner(1), 1);
});

test.each([
  ["a game", "/play?game=mastermind"],
  ["a daily", "/play?game=mastermind&daily=today"],
])("in %s, a half-filled row and the notes outlive a reload", async (_name, path) => {
  const page = await open(path);
  await peek(page);
  await page.keyboard.type("jo*v*");
  await page.reload();
  await button(page, "Vert (V), barrée").waitFor();
  expect(await draftOf(page)).toBe("JO__");
});

test("the language stays through Back and a reload, and in a new tab", async () => {
  const page = await open(NUMBERS);
  await link(page, /Facile/).click();
  await chooseOption(page, "English");
  await page.goBack();
  await expectText(main(page), "Mystery Number");
  await page.reload();
  await expectText(main(page), "Mystery Number");
  await expectText(main(await anotherTab(page, "/")), "Mystery Number");
});

test("a frozen saved game still opens and can be won", async () => {
  const page = await openWithSave(JSON.stringify(frozen.stored));
  await expectText(page.locator("#prompt"), "(3/5) 50 < ? < 75 :");
  await play(page, 62);
  await expectText(status(page), "Trouvé en 3 essais");
});

test("a saved game that the server refuses is dropped, with an explanation", async () => {
  const page = await openWithSave(
    JSON.stringify({ ...frozen.stored, view: { ...frozen.stored.view, token: "stale" } }),
  );
  await write(page, 60);
  await button(page, "Valider").click();
  await expectText(alerts(page), "ne reconnaît plus votre partie");
  await expectText(page.locator("#prompt"), "(1/5) 0 < ? < 100 :");
  expect(await field(page).inputValue()).toBe("60");
});

test.each([
  ["cut short", '{"version":1,"view":{"tok'],
  ["damaged", JSON.stringify({ ...frozen.stored, view: { ...frozen.stored.view, history: [null] } })],
  ["from a newer version", JSON.stringify({ ...frozen.stored, version: 99 })],
])("a save that is %s is left untouched, and play goes on", async (_name, text) => {
  const page = await openWithSave(text);
  await winAfter(page, 1);
  expect(await page.evaluate((key) => sessionStorage.getItem(key), frozen.key)).toBe(text);
});

test("an unfinished game outlives its tab, and the home page offers it", async () => {
  const first = await open("/play?game=number&preset=facile");
  const secret = await peek(first);
  await play(first, 0);
  const page = await anotherTab(first, "/");
  await first.close();
  await button(page, /^Reprendre.*Nombre mystère, Facile/).click();
  await play(page, secret);
  await expectText(status(page), "Trouvé en 2 essais");
  await link(page, "Menu").click();
  await link(page, "Menu").click();
  await card(page, "Nombre mystère").waitFor();
  expect(await button(page, /^Reprendre/).count()).toBe(0);
});

test("a link that is opened again offers the game that was left there", { tags: "journey" }, async () => {
  const first = await open("/play?game=mastermind", { viewport: PHONE });
  const secret = await peek(first);
  await miss(first, 3);
  const page = await anotherTab(first, "/play?game=mastermind");
  await first.close();
  await expectText(main(page), "déjà été commencée sur cet appareil");
  await expectAccessible(page);
  await button(page, "Reprendre").click();
  await play(page, secret);
  await expectText(status(page), "Trouvé en 4 essais");
});

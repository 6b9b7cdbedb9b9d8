import { expect, test } from "vitest";
import preferences from "../../../frozen/preferences-v1.json";
import { anotherTab, challengeQuery, newTab, open, openChallenge, PHONE } from "../support/browser.ts";
import {
  alerts,
  button,
  chooseOption,
  closeDialog,
  draftOf,
  expectInView,
  expectRows,
  expectText,
  field,
  link,
  main,
  play,
  pressEnterAgain,
  rows,
  status,
  textOf,
  write,
} from "../support/player.ts";
import { expectFigures } from "../support/storage.ts";

const heading = (page) => page.getByRole("heading", { level: 1 });
const explanation = (page) => page.locator(".explained");

test("in English, a code is read and typed in digits, and the API still gets letters", async () => {
  const query = await challengeQuery({ game: "mastermind", preset: "super", secret: "JOCRV" });
  const page = await open(`/play${query}&lang=en`, { viewport: PHONE });
  await button(page, "Green (5)").waitFor();
  await page.keyboard.type("g");
  await expectText(alerts(page), /not “G”.*5 = green.*8 = grey/);
  expect(await draftOf(page)).toBe("_____");
  const sent = page.waitForRequest("**/api/guess");
  await play(page, "VGRRB");
  expect((await sent).postDataJSON().guess).toBe("VGRRB");
  await expectText(rows(page), /^1 5 8 4 4 6/);
  await expectText(status(page), /^58446: 1 peg in place/);
  await page.keyboard.type("12345\n");
  await button(page, "Review").click();
  await button(page, "Details of try 1").click();
  await button(page, "Show the charts").click();
  await expectText(page.getByRole("dialog"), "Your guess, 58446");
  expect(await textOf(main(page))).not.toMatch(/\b[JOCRVBMG]+\b/);
});

test("a chosen language is that of the device, unless an address names another", async () => {
  const page = await open("/play?game=mastermind");
  await chooseOption(page, "English");
  await expectText(heading(await anotherTab(page, "/play?game=mastermind")), "Mystery Code Discovery");
  const french = await anotherTab(page, "/play?game=mastermind&lang=fr");
  await expectText(heading(french), "Code mystère Découverte");
  await chooseOption(french, "Statistiques");
  await french.reload();
  await expectText(heading(french), "Statistiques");
});

test("frozen preferences bring back the language, the lesson's step and its tick", async () => {
  const page = await open("/icon.svg");
  await page.evaluate((sample) => {
    for (const store of ["localStorage", "sessionStorage"]) Object.assign(window[store], sample[store]);
  }, preferences);
  await page.goto(preferences.address);
  await expectText(heading(page), "Learn 3/5");
  await page.goto("/?screen=mastermind");
  await expectText(link(page, /Learn/), "Done.");
});

test("the lesson outlives a reload, goes back to an explanation, goes on with Enter, and gets its tick", async () => {
  const page = await open("/?screen=mastermind", { viewport: PHONE });
  await link(page, /Apprendre/).waitFor();
  await page.context().setOffline(true);
  await link(page, /Apprendre/).click();
  await write(page, "ROOO");
  await page.context().setOffline(false);
  await button(page, "Valider").click();
  await page.keyboard.press("Enter");
  await button(page, "Valider").dblclick();
  await expectText(explanation(page), "point blanc");
  await button(page, "Suivant").click();
  await page.reload();
  await expectText(heading(page), "Apprendre 3/5");
  expect(await draftOf(page)).toBe("OVOV");
  await expectInView(page.locator(".buttons button"));
  await button(page, "Précédent").click();
  await expectText(explanation(page), "point blanc");
  for (let press = 0; press < 5; press++) await pressEnterAgain(page);
  await play(page, "JJRV");
  await link(page, "Menu").click();
  await expectText(link(page, /Apprendre/), "Réussi.");
  await link(page, /Apprendre/).click();
  await expectText(heading(page), "Apprendre 1/5");
});

test("a lesson that was opened over a game outlives a reload too, until it is left", async () => {
  const page = await open("/play?game=mastermind");
  await play(page, "JJOO");
  await button(page, "Règles du jeu").click();
  await button(page, "Apprendre").click();
  await play(page, "ROOO");
  await button(page, "Suivant").click();
  await page.reload();
  await expectText(heading(page), "Apprendre 2/5");
  await button(page, "Quitter la leçon").click();
  await page.reload();
  await expectText(rows(page), /^1 J J O O/);
});

/** Each character is a key of AZERTY's digit row: a digit takes Shift, and the others do not. */
async function typeOnAzerty(page, keys) {
  const keyboard = await page.context().newCDPSession(page);
  for (const key of keys) {
    const isShifted = /\d/.test(key);
    const code = `Digit${isShifted ? key : "à&é\"'(-è_ç".indexOf(key)}`;
    const press = { type: "keyDown", key, text: key, code, modifiers: isShifted ? 8 : 0 };
    await keyboard.send("Input.dispatchKeyEvent", press);
  }
}

test("on AZERTY, the key of 6 is a minus only before a digit that is typed with Shift", async () => {
  const page = await openChallenge({ game: "number", rules: { min: -99 }, secret: 1 });
  for (const [rank, [keys, guess]] of [
    ["-é", 62],
    ["-2", -2],
    ["--", 66],
    ["-", 6],
  ].entries()) {
    await field(page).click();
    await typeOnAzerty(page, keys);
    await page.keyboard.press("Enter");
    await expectText(rows(page).nth(rank).locator(".number"), new RegExp(`^${guess}$`));
  }
  await field(page).click();
  await typeOnAzerty(page, "-");
  await button(page, "Valider").click();
  await expectText(rows(page).nth(4).locator(".number"), /^6$/);
  await button(page, "Signe moins").click();
  await typeOnAzerty(page, "é");
  expect(await field(page).inputValue()).toBe("-2");

  await page.goto("/?screen=share");
  await page.getByLabel("Règles").selectOption("custom");
  await page.getByLabel("Secret", { exact: true }).selectOption("challenge");
  for (const label of ["Maximum", "Votre secret"]) {
    await page.getByLabel(label).fill("");
    await typeOnAzerty(page, "-à");
    expect(await page.getByLabel(label).inputValue()).toBe("60");
  }
});

/** A page whose coach cannot be fetched until `reconnect`. */
async function openWithNoCoach(path) {
  const page = await newTab();
  await page.context().route("**/solver-worker*", (route) => route.abort());
  await page.goto(path);
  return { page, reconnect: () => page.context().unrouteAll() };
}

test.each([
  ["game=number", "Indice", "Il reste 100"],
  ["mode=puzzle&daily=today", "Indice", /Regardez|Supposez/],
  ["game=number&mode=reverse", "Réessayer", "Je propose 50"],
])("at %s, « %s » works once the network is back", async (query, name, expected) => {
  const { page, reconnect } = await openWithNoCoach(`/play?${query}`);
  if (name === "Indice") await button(page, name).click();
  await expectText(alerts(page), "n’a pas pu être chargée");
  await reconnect();
  await button(page, name).click();
  await expectText(main(page), expected);
});

test("a screen that could not be loaded opens once the network is back", async () => {
  const page = await open("/");
  await link(page, "Statistiques").waitFor();
  await page.context().setOffline(true);
  for (let attempt = 0; attempt < 2; attempt++) {
    await link(page, "Statistiques").click();
    await expectText(alerts(page), "n’a pas pu être chargée");
    await page.goBack();
  }
  await page.context().setOffline(false);
  await link(page, "Statistiques").click();
  await expectText(main(page), "Terminez une partie");
});

test("when the computer guesses with « chaud / froid », rows and errors have the buttons' words", async () => {
  const page = await open("/play?game=number&hotCold=true&tries=2&mode=reverse");
  await expectText(main(page), "Mon essai est…");
  await button(page, "trop petit").click();
  await page.getByLabel("plus froid").check();
  await button(page, "trop grand").click();
  await expectRows(page, 2);
  await expectText(rows(page).last(), "trop grand plus froid");
  await page.getByRole("textbox").fill(await textOf(rows(page).last().locator(".number")));
  await page.keyboard.press("Enter");
  await expectText(main(page), "trop grand, plus froid) : il fallait dire « C’est ça ! »");
});

test("« ? » explains only what the screen has, and one try is singular", async () => {
  async function helpOn(page) {
    await button(page, "Règles du jeu").click();
    const help = await textOf(page.getByRole("dialog"));
    await closeDialog(page);
    return ["crayon", "recopier", "Indice", "Vider"].filter((word) => help.includes(word));
  }
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" });
  expect(await helpOn(page)).toEqual(["crayon", "recopier"]);
  await play(page, "JOCV");
  expect(await helpOn(page)).toEqual([]);
  await expectFigures(page, "1 essai en moyenne");
  for (const [path, words] of [
    ["/?screen=learn", ["recopier"]],
    ["/play?mode=puzzle", ["Indice", "Vider"]],
    ["/play?mode=puzzle&coach=off", ["Vider"]],
  ]) {
    await page.goto(path);
    expect(await helpOn(page), path).toEqual(words);
  }
});

import { expect, test } from "vitest";
import { NARROWEST, open, openChallenge, PHONE } from "../support/browser.ts";
import { CODES, card, NUMBERS } from "../support/menu.ts";
import {
  alerts,
  boxesOf,
  button,
  draftOf,
  expectInView,
  expectRows,
  expectText,
  field,
  link,
  main,
  play,
  status,
  textOf,
  winAfter,
  write,
} from "../support/player.ts";

/** A key as a layout other than Playwright's sends it. */
async function press(page, ...keys) {
  const browser = await page.context().newCDPSession(page);
  for (const [key, code] of keys)
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test.each([NUMBERS, CODES])(
  "Enter in « Personnalisé » of %s starts the game, and does nothing more",
  async (list) => {
    const page = await open(list);
    await button(page, "Personnalisé").click();
    await page.getByLabel("Essais").press("Enter");
    await expectText(status(page), "Trouvez");
    expect(await textOf(alerts(page))).toBe("");
  },
);

test("a tap meant for a key, just after the last try, leaves the result", async () => {
  const page = await open("/play?game=number&preset=impossible", { viewport: PHONE, hasTouch: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await play(page, 0);
  await page.clock.runFor(400);
  const tapNewGame = async () =>
    page.touchscreen.tap(...middleOf(await button(page, "Nouvelle partie").boundingBox()));
  await tapNewGame();
  await page.clock.runFor(1000);
  await expectText(status(page), "Perdu");
  await tapNewGame();
  await expectRows(page, 0);
});

test("the second tap of a double tap does nothing on the screen that the first has brought", async () => {
  const page = await open("/", { viewport: PHONE });
  const [x, y] = middleOf(await card(page, "Nombre").locator(".primary").boundingBox());
  const browser = await page.context().newCDPSession(page);
  // Each counts as a first click, as on an iPad, and has its own time, however slow this machine is.
  async function tapAt(timestamp) {
    for (const type of ["mousePressed", "mouseReleased"])
      await browser.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        timestamp,
        button: "left",
        pointerType: "pen",
        clickCount: 1,
      });
  }
  const first = Date.now() / 1000;
  await tapAt(first);
  await page.locator(".level-list").waitFor();
  await tapAt(first + 0.2);
  expect(page.url()).toMatch(/screen=number$/);
  await tapAt(first + 0.5);
  await expect.poll(() => page.url()).toMatch(/preset=/);
});

test("a key and then « Valider », which the browser takes for a double click, sends the guess", async () => {
  const page = await open("/play?game=mastermind", { viewport: PHONE });
  await write(page, "JOCV");
  await page.mouse.move(...middleOf(await button(page, "Valider").boundingBox()));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectRows(page, 1);
});

test.each([
  ["", "4'2é", "42"],
  ["", "6-5(", "65"],
  ["&min=-99", "6-6-", "66"],
  ["&min=-99", "6-66", "-6"],
])("on AZERTY with no Shift (%s), %s types %s", async (query, keys, typed) => {
  const page = await open(`/play?game=number${query}`);
  await field(page).waitFor();
  await press(page, ...keys.match(/../g).map(([digit, key]) => [key, `Digit${digit}`]));
  expect(await field(page).inputValue()).toBe(typed);
});

test("on a Russian or an Arabic layout, a key's place gives its colour", async () => {
  const page = await open("/play?game=mastermind&preset=classique");
  await button(page, "Valider").waitFor();
  await press(page, ["о", "KeyJ"], ["щ", "KeyO"], ["ؤ", "KeyC"], [",", "KeyB"]);
  await expect.poll(() => draftOf(page)).toBe("JOC_");
});

test.each(["/?screen=join", "/play?game=number"])("no field of %s is corrected by a phone", async (path) => {
  const page = await open(path);
  await page.getByRole("textbox").first().waitFor();
  const fields = page.locator("input:not([type=radio]), textarea:not([readonly])");
  expect(
    new Set(await fields.evaluateAll((all) => all.map((one) => one.getAttribute("autocorrect")))),
  ).toEqual(new Set(["off"]));
});

test("when the system's share sheet is closed, the harmless result can be copied", async () => {
  const page = await openChallenge(
    { game: "number", secret: 73 },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("Closed", "AbortError"));
  });
  await play(page, 73);
  await button(page, "Partager").click();
  await button(page, "Copier").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Nombre mystère, Défi \w+\s+J’ai trouvé en 1\sessai/);
});

test("the builder keeps a typed secret while a rule is retyped", async () => {
  const page = await open("/?screen=share");
  await page.getByLabel("Règles").selectOption("custom");
  await page.getByLabel("Secret", { exact: true }).selectOption("challenge");
  await page.getByLabel("Votre secret").fill("58");
  for (const typed of ["", "200"]) await page.getByLabel("Maximum").fill(typed);
  expect(await page.getByLabel("Votre secret").inputValue()).toBe("58");
});

test("a drag out of a dialog leaves it open, and a click beside it closes it", async () => {
  const page = await open("/play?game=number");
  await button(page, "Règles du jeu").click();
  await page.mouse.move(...middleOf(await page.getByRole("dialog").boundingBox()));
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  expect(await page.getByRole("dialog").count()).toBe(1);
  await page.mouse.click(5, 200);
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
});

test("another class code comes into view", async () => {
  const page = await open("/?screen=class");
  await button(page, "Créer le code").click();
  const code = await page.locator(".class-code").textContent();
  await button(page, "Créer un autre code").click();
  await expect.poll(() => page.locator(".class-code").textContent()).not.toBe(code);
  await expectInView(page.locator(".class-code"));
});

test("five scores of two digits stand apart at 320 px", async () => {
  const page = await open("/K7P4QX", { viewport: NARROWEST });
  for (let round = 0; round < 5; round++) {
    await expectRows(page, 0);
    await winAfter(page, 0);
    await button(page, /^(Manche \d|Voir mon bilan)/).press("Enter");
  }
  const scores = page.locator(".score-card li b");
  const texts = await scores.evaluateAll((all) =>
    all.map((score) => {
      score.textContent = "13";
      const range = document.createRange();
      range.selectNodeContents(score);
      return range.getBoundingClientRect().toJSON();
    }),
  );
  expect(Math.min(...texts.slice(1).map(({ left }, rank) => left - texts[rank].right))).toBeGreaterThan(12);
  expect((await boxesOf(scores)).length).toBe(5);
});

test.each(["/K7P4", "/jeux/code.html"])(
  "%s is a page of the site, with the class code's field and the way home",
  async (path) => {
    const page = await open("/");
    expect((await page.goto(path)).status()).toBe(404);
    await expectText(main(page), "Page introuvable");
    await link(page, "Aller à l’accueil").click();
    await card(page, "Nombre mystère").waitFor();
    await page.goBack();
    await page.getByRole("textbox").fill("K7P4QX");
    await button(page, "Jouer").click();
    await expectText(main(page), "manche 1/5");
  },
);

test("the lid, the first line, the trend, the scale and « Personnalisé » say what they mean", async () => {
  const page = await openChallenge({ game: "number", rules: { hotCold: true }, secret: 3 });
  await expectText(status(page), /^Trouvez le nombre caché, de 1 à 100\.$/);
  await play(page, 50, 1, 6, 4);
  const [red, , blue] = (
    await page
      .getByText("vous chauffez")
      .first()
      .evaluate((one) => getComputedStyle(one).color)
  )
    .match(/\d+/g)
    .map(Number);
  expect(red).toBeGreaterThan(blue);
  await expectText(page.locator(".played:last-child"), "zoom");
  await page.goto("/play?game=mastermind&tries=1");
  await expectText(page.locator(".lid"), "1 essai restant");
  await link(page, "Menu").click();
  await button(page, "Personnalisé").click();
  expect(await textOf(page.getByRole("dialog"))).not.toContain("7 essais");
});

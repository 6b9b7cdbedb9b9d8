import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../../support/scratch.ts";
import { open, origin, peek } from "./support/browser.ts";
import { frameAt, frameLine, openHost, SANDBOX } from "./support/host.ts";
import { card, level, pickLevel } from "./support/menu.ts";
import { colourAt } from "./support/pixels.ts";
import {
  alerts,
  boxesOf,
  button,
  chooseOption,
  closeDialog,
  expectInView,
  expectRows,
  expectText,
  field,
  link,
  play,
  rows,
  status,
  winAfter,
  wrongGuesses,
} from "./support/player.ts";

const GAMES = ["number", "mastermind"];
const LISTENER =
  "<script>heard = []; addEventListener('message', (event) => heard.push(event.data));</script>";
const RESIZER = `<script src="${origin}/embed.js"></script>`;

const heard = (page) => page.evaluate(() => window.heard);
const contentHeight = (frame) =>
  frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
const frameHeight = (page, rank = 0) =>
  page
    .locator("iframe")
    .nth(rank)
    .evaluate((frame) => frame.clientHeight);

/** Frames start at 640 px, and a game of eight tries or more asks for 600. */
async function expectFitted(page, frame, rank = 0) {
  await expect
    .poll(async () => [await frameHeight(page, rank), await contentHeight(frame)])
    .toEqual([600, 600]);
}

test.each(GAMES)("%s plays from a file:// page", async (game) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "cours.html"), frameLine(`?game=${game}`));
  await winAfter(await frameAt(await open(pathToFileURL(join(folder, "cours.html")).href)), 1);
});

test.each(GAMES)(
  "%s plays in a fixed 320 × 480 sandbox, with the field and the last clue in view",
  async (game) => {
    const { frame } = await openHost(
      frameLine(`?game=${game}&tries=12`, `${SANDBOX} width="320" height="480"`),
    );
    const secret = await peek(frame);
    await play(frame, ...wrongGuesses(secret, 11));
    for (const part of [
      frame.locator(".ask input, .slot"),
      button(frame, "Valider"),
      status(frame),
      rows(frame).last(),
    ]) {
      await expectInView(part);
    }
    await play(frame, secret);
    await expectInView(frame.getByRole("heading", { name: /Bravo/ }));
  },
);

test.each([360, 800])("the home page and the lists are whole in a sandbox of %i × 600", async (width) => {
  const { frame } = await openHost(frameLine("", `${SANDBOX} width="${width}" height="600"`));
  async function expectWhole(part) {
    await part.waitFor();
    await expectInView(frame.locator("a, button"));
    expect(await contentHeight(frame)).toBeLessThanOrEqual(600);
  }
  for (const game of ["Nombre mystère", "Code mystère"]) {
    await expectWhole(card(frame, game));
    await card(frame, game).click();
    await expectWhole(level(frame, "Classique"));
    await button(frame, "Personnalisé").click();
    await expectInView(button(frame, "Jouer"));
    await closeDialog(frame);
    await level(frame, "Classique").click();
    await winAfter(frame, 0);
    await link(frame, "Menu").click();
    await link(frame, "Menu").click();
  }
});

test("a frame far down a page takes no focus, scrolls nothing and leaves Back alone", async () => {
  const { page, frame } = await openHost(
    `<div style="height:3000px"></div>${frameLine("?game=number")}${frameLine("")}<div style="height:3000px"></div>`,
  );
  const menu = await frameAt(page, 1);
  await field(frame).waitFor();
  await card(menu, "Nombre mystère").waitFor();
  const hostState = () => page.evaluate(() => [scrollY, history.length, document.activeElement.tagName]);
  const [top, entries, focused] = await hostState();
  expect([top, focused]).toEqual([0, "BODY"]);

  await page.evaluate(() => scrollTo(0, 2960));
  await pickLevel(menu, "Nombre mystère", "Facile");
  await winAfter(menu, 3);
  await link(menu, "Menu").click();
  expect(await hostState()).toEqual([2960, entries, "IFRAME"]);
});

test("an embed that names its game has no way to the menu or the site, but can erase its data", async () => {
  const { frame } = await openHost(frameLine("?game=number"));
  await winAfter(frame, 0);
  await button(frame, "Options").click();
  await expectText(frame.getByRole("link"), /^English$/);
  await button(frame, "Effacer mes données").click();
  await button(frame, "Oui, tout effacer").click();
  await expectText(alerts(frame), "Vos données sont effacées");
  await expectRows(frame, 0);
});

test.each(["light", "dark"])(
  "in a frame of 852 px on a phone, the %s card is 600 px tall, and the host shows below it",
  async (theme) => {
    const line = frameLine(`?game=mastermind&theme=${theme}`, 'style="border:0" width="360" height="852"');
    const { page, frame } = await openHost(`<body style="margin:0;background:#0f0">${line}`, {
      viewport: { width: 360, height: 900 },
      colorScheme: "dark",
    });
    await button(frame, "Valider").waitFor();
    expect((await boxesOf(frame.getByRole("main")))[0]).toMatchObject({ top: 0, height: 600 });
    expect(await colourAt(page, 180, 700)).toEqual([0, 255, 0]);
  },
);

test("a game asks for one height from its start to its review, and the menu for that of its content", async () => {
  const { page, frame } = await openHost(LISTENER + RESIZER + frameLine("", SANDBOX));
  const heights = async () =>
    (await heard(page)).filter(({ type }) => type === "resize").map(({ height }) => height);
  let before = 0;
  for (const way of [card(frame, "Nombre mystère"), level(frame, "Difficile")]) {
    await way.waitFor();
    await frame.evaluate(() => document.fonts.ready);
    await expect.poll(async () => (await heights()).at(-1) - (await contentHeight(frame))).toBe(0);
    before = (await heights()).length;
    await way.click();
  }
  await button(frame, "Indice").click();
  await winAfter(frame, 2);
  await button(frame, "Analyser").click();
  await frame.locator(".verdict").first().waitFor();
  expect((await heights()).slice(before)).toEqual([520]);
});

test("the host hears ready, each guess and the end, once each, and never the token", {
  tags: "journey",
}, async () => {
  const { page, frame } = await openHost(LISTENER + frameLine("?game=number&preset=facile", SANDBOX));
  await play(frame, 0);
  await chooseOption(frame, "Abandonner", "Oui, abandonner");
  const ours = async () =>
    (await heard(page)).filter(({ source, type }) => source === "mystere" && type !== "resize");
  const entry = { guess: 0, clue: "trop petit", outOfBounds: true };
  await expect.poll(ours).toEqual([
    { source: "mystere", type: "ready" },
    { source: "mystere", type: "guess", game: "number", entry, triesLeft: 9 },
    { source: "mystere", type: "end", game: "number", status: "lost", guesses: 1 },
  ]);
  expect(JSON.stringify(await heard(page))).not.toContain("eyJ");
});

test.each([
  ["Canvas", "data.subject === 'lti.frameResize' && data.height"],
  ["H5P", "data.context === 'h5p' && data.action === 'resize' && data.scrollHeight"],
  [
    "Embedly",
    "typeof data === 'string' && (data = JSON.parse(data)).context === 'iframe.resize' && data.src === frame.src && data.height",
  ],
])("a stand-in for %s fits the frame to its content", async (_host, heightIn) => {
  const standIn = `<script>addEventListener("message", ({ data }) => {
    const frame = document.querySelector("iframe");
    const height = ${heightIn};
    if (height) frame.height = height;
  });</script>`;
  const { page, frame } = await openHost(standIn + frameLine("?game=number", SANDBOX));
  await field(frame).waitFor();
  await expectFitted(page, frame);
  await play(frame, 0, 0, 0);
  await expectFitted(page, frame);
});

test.each(["?game=number", ""])(
  "WordPress, which hides a frame until it speaks, shows /embed%s",
  async (query) => {
    const standIn = `<script>addEventListener("message", ({ data, source }) => {
    const frame = document.querySelector("iframe");
    if (source !== frame.contentWindow || data.secret !== "aB3dE6gH9j") return;
    frame.removeAttribute("style");
    if (data.message === "height") frame.height = Math.min(Math.max(parseInt(data.value), 200), 1000);
  });</script>`;
    const hidden = 'style="position: absolute; clip: rect(1px, 1px, 1px, 1px)"';
    const line = frameLine(`${query}#?secret=aB3dE6gH9j`, `${SANDBOX} ${hidden}`);
    const { page, frame } = await openHost(standIn + line);
    await expect.poll(() => page.locator("iframe").getAttribute("style")).toBeNull();
    if (!query) await pickLevel(frame, "Nombre mystère", "Facile");
    await play(frame, 0, 0, 0);
    await expectFitted(page, frame);
  },
);

test("WordPress hears the height again when it says that it is ready", async () => {
  const { page, frame } = await openHost(LISTENER + frameLine("?game=number#?secret=abc", SANDBOX));
  await field(frame).waitFor();
  const value = 600;
  await expect.poll(() => heard(page)).toContainEqual({ message: "height", value, secret: "abc" });
  await expect.poll(() => heard(page)).toContainEqual({ source: "mystere", type: "ready" });
  await page.evaluate(() => {
    window.heard = [];
    frames[0].postMessage({ message: "ready", secret: "abc" }, "*");
  });
  await expect.poll(() => heard(page)).toEqual([{ message: "height", value, secret: "abc" }]);
});

test("/embed.js sizes each frame by its own messages, ignores other senders, and settles", async () => {
  const wide = frameLine("?game=mastermind", 'width="900"');
  const { page, frame } = await openHost(LISTENER + RESIZER + frameLine("?game=number", SANDBOX) + wide);
  const second = await frameAt(page, 1);
  await play(frame, 0, 0);
  await expectRows(second, 0);
  await expectText(status(second), "Trouvez les 4 couleurs");
  await expectFitted(page, frame, 0);
  await expectFitted(page, second, 1);

  await page.evaluate(() => {
    window.heard = [];
    postMessage({ source: "mystere", type: "resize", height: 5 }, "*");
  });
  // A loop would send a message with every painted frame.
  await page.evaluate(async () => {
    for (let painted = 0; painted < 30; painted++) await new Promise(requestAnimationFrame);
  });
  expect(await heard(page)).toHaveLength(1);
  await expectFitted(page, frame, 0);
});

import { describe, expect, test } from "vitest";
import {
  challengeQuery,
  NARROWEST,
  newTab,
  open,
  openChallenge,
  PHONE,
  PROJECTOR,
} from "../support/browser.ts";
import { CODES, NUMBERS } from "../support/menu.ts";
import { colourAt, colourOf } from "../support/pixels.ts";
import {
  boxesOf,
  button,
  chooseOption,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  link,
  miss,
  play,
  rows,
  status,
  winAfter,
  wrongGuesses,
} from "../support/player.ts";

const centres = async (locator) => (await boxesOf(locator)).map(({ x, width }) => Math.round(x + width / 2));
const leastWidth = async (locator) => Math.min(...(await boxesOf(locator)).map(({ width }) => width));
const overflowOf = (locator) => locator.evaluate((element) => element.scrollHeight - element.clientHeight);

test.each([
  ["nsi", "VVVV"],
  ["super", "VVVVV"],
])("after 11 guesses in %s, the board fits every screen", async (preset, secret) => {
  const page = await openChallenge({ game: "mastermind", preset, secret });
  await button(page, "Valider").waitFor();
  for (const guess of wrongGuesses(secret, 11)) await page.keyboard.type(`${guess}\n`);
  await expectRows(page, 11);

  for (const [width, height, leastPeg, showsAllRows] of [
    [360, 640, 26, true],
    [1280, 590, 26, true],
    [1024, 698, 26, true],
    [768, 1024, 44, true],
    [1920, 1080, 44, true],
    [320, 480, 24, false],
    [844, 340, 24, false],
  ]) {
    await page.setViewportSize({ width, height });
    const size = `${width} × ${height}`;
    await expectInView(page.locator(".current, .played:last-child, .last-clue, .controls button"));
    for (const part of ["html", ".feedback"])
      expect(await overflowOf(page.locator(part)), `${part}, ${size}`).toBe(0);
    expect((await overflowOf(page.locator(".history"))) === 0, size).toBe(showsAllRows);
    if (showsAllRows) await expectInView(page.locator(".row"));
    expect(await leastWidth(rows(page).locator(".peg")), size).toBeGreaterThanOrEqual(leastPeg);
    if (width >= 360) expect(await leastWidth(page.locator(".colour .peg")), size).toBeGreaterThanOrEqual(38);
    if (width >= 360) expect(await leastWidth(page.locator(".colour")), size).toBeGreaterThanOrEqual(40);
    for (const line of [".slot", ".lid .peg"]) {
      expect(await centres(page.locator(line)), size).toEqual(
        await centres(rows(page).last().locator(".peg")),
      );
    }
    const [board, side] = await boxesOf(page.locator(".board, .side"));
    expect(width > height ? side.left - board.right : side.top - board.bottom, size).toBeGreaterThanOrEqual(
      0,
    );
  }
});

test.each(["/", NUMBERS, CODES])(
  "%s needs no scrolling on a tablet, a laptop or a projector",
  async (path) => {
    const page = await open(path);
    await page.getByRole("heading", { level: 1 }).waitFor();
    for (const [width, height] of [
      [768, 1024],
      [1024, 698],
      [1280, 590],
      [1366, 625],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await overflowOf(page.locator("html")), `${width} × ${height}`).toBe(0);
      expect(await page.evaluate(collisions), `${width} × ${height}`).toEqual([]);
    }
  },
);

/** The pegs and key pegs of past rows that leave the board, cover a neighbour, or are too small to tell apart. */
function unreadableParts() {
  const board = document.querySelector(".history").getBoundingClientRect();
  return [...document.querySelectorAll(".history .played")].flatMap((row, rank) => {
    const boxes = [...row.querySelectorAll(".peg, .keys")].map((part) => part.getBoundingClientRect());
    return boxes.flatMap(({ left, right, width }, place) => {
      const isClear = left >= (boxes[place - 1]?.right ?? board.left) && right <= board.right;
      return isClear && width >= 14 ? [] : `row ${rank + 1}, part ${place + 1}: ${left} to ${right}`;
    });
  });
}

test.each([
  [{ preset: "super" }, "VVVVV"],
  [{ rules: { pegs: 6, colors: 10 } }, "VVVVVV"],
])(
  "on a phone zoomed to 200 %%, every clue of %j can be read, in play and at the end",
  async (setup, secret) => {
    const viewport = { width: 180, height: 320 };
    const page = await openChallenge({ game: "mastermind", ...setup, secret }, { viewport });
    for (const guesses of [wrongGuesses(secret, 3), [secret]]) {
      await play(page, ...guesses);
      expect(await page.evaluate(unreadableParts)).toEqual([]);
      for (const row of await rows(page).all()) {
        await row.evaluate((one) => one.scrollIntoView({ block: "start" }));
        await expectInView(row.locator(".keys"));
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
    await expectText(rows(page).first(), "0 bien placé, 0 mal placé");
  },
);

describe.each([PHONE, PROJECTOR, NARROWEST])("at $width px", (viewport) => {
  test.each([
    [{ game: "mastermind", preset: "super", secret: "VVVVV" }, ["JJOOC", "JJOOC"]],
    [{ game: "number", rules: { hotCold: true }, secret: 60 }, [50, 999_999_999_999]],
  ])("« Valider » does not move during a game (%#)", async (challenge, [first, second]) => {
    const page = await openChallenge(challenge, { viewport, hasTouch: true });
    const place = await button(page, "Valider").boundingBox();
    for (const step of [
      () => button(page, "Valider").click(),
      () => play(page, first),
      () => page.keyboard.type(`${second}\n`),
      () =>
        button(page, "Indice")
          .click()
          .then(() => expectText(status(page), "Redemandez")),
      () =>
        button(page, "Indice")
          .click()
          .then(() => expectText(status(page), "Jouez")),
    ]) {
      await step();
      expect(await button(page, "Valider").boundingBox()).toEqual(place);
      await expectInView(page.locator(".current"));
    }
  });
});

/** Pairs of texts or controls that cover each other, and any that leave the screen sideways. */
function collisions() {
  const parts = [
    ...document.querySelectorAll(
      "h1, h1 small, h2, .button, .level b, .done, .poster, .caption b, .score-tiles > div, .verdict, .key-words, .icon-button, .plain, .colour, .lid, .feedback, .history",
    ),
  ]
    // A clipped part is there for screen readers alone.
    .filter((part) => part.checkVisibility() && getComputedStyle(part).clipPath === "none")
    .map((part) => ({ part, box: part.getBoundingClientRect() }));
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return parts
    .filter(
      ({ part, box }) =>
        box.right > innerWidth ||
        part.scrollWidth > part.clientWidth + 1 ||
        parts.some(
          (other) => !part.contains(other.part) && !other.part.contains(part) && overlap(box, other.box),
        ),
    )
    .map(({ part }) => part.textContent || part.className);
}

test("with a default font of 32 px, at 360 px, nothing scrolls sideways or overlaps", async () => {
  const page = await newTab();
  await page.setViewportSize(PHONE);
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  async function expectTidy() {
    expect(await page.evaluate(collisions), page.url()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(PHONE.width);
  }
  for (const path of [
    "/",
    NUMBERS,
    CODES,
    ...["statistics", "calendar", "teachers", "share", "class", "join", "robot", "referee", "learn"].map(
      (screen) => `/?screen=${screen}`,
    ),
    "/?screen=referee&exercise=java",
  ]) {
    await page.goto(path);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await expectTidy();
  }
  expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
  for (const query of ["game=mastermind&preset=super&daily=today", "game=number&min=-50&hotCold=true"]) {
    await page.goto(`/play?${query}`);
    await miss(page, 2);
    await expectTidy();
    await winAfter(page, 0);
    await button(page, "Partager").waitFor();
    await expectTidy();
  }
});

test.each([
  [{ width: 568, height: 260 }, "game=number&daily=2025-09-28&preset=difficile"],
  [{ width: 568, height: 260 }, "game=mastermind&preset=super"],
  [PHONE, "game=mastermind&preset=super&daily=2025-09-28"],
])("at %j, all of %s is whole, in play and in the review", async (viewport, query) => {
  const page = await open(`/play?${query}`, { viewport });
  async function expectWhole() {
    expect(await page.evaluate(collisions)).toEqual([]);
    expect(await overflowOf(page.locator("html"))).toBe(0);
    await expectInView(page.locator("h1 small, .controls button:visible"));
  }
  await miss(page, 2);
  await expectWhole();
  await winAfter(page, 0);
  await expectWhole();
  await expectInView(page.locator(".result h2"));
  await button(page, "Analyser").click();
  await page.locator(".summary").waitFor();
  await page
    .locator(".verdict")
    .first()
    .evaluate((verdict) => {
      verdict.textContent = "≈moyen";
    });
  await expectWhole();
});

test.each([PROJECTOR, { width: 1920, height: 1080 }, { width: 768, height: 1024 }])(
  "at %j, zooming in makes text larger",
  async ({ width, height }) => {
    const page = await open("/play?game=mastermind");
    await miss(page, 1);
    const [home, list] = [await open("/"), await open(NUMBERS)];
    for (const text of [
      button(page, "Valider"),
      page.locator(".key-words"),
      page.locator(".last-clue"),
      link(home, /^Nombre mystère/),
      link(list, /Facile/),
    ]) {
      const sizes = [];
      // Zoom gives the page a smaller window, of larger pixels.
      for (const zoom of [1, 1.5, 2]) {
        await text
          .page()
          .setViewportSize({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
        sizes.push(zoom * (await text.evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize))));
      }
      expect([sizes[1] / sizes[0] > 1.15, sizes[2] / sizes[0] > 1.35], `${text}: ${sizes}`).toEqual([
        true,
        true,
      ]);
    }
  },
);

describe("black and white key pegs stay black and white", () => {
  async function openWithKeyPegs(options, before = async (_page) => {}) {
    const page = await open("/", options);
    await before(page);
    await page.goto(`/play${await challengeQuery({ game: "mastermind", secret: "JOCV" })}&theme=light`);
    await play(page, "JJOO");
    return page;
  }

  async function expectBlackAndWhite(page) {
    expect(await colourOf(page, page.locator(".keys .black"))).toEqual([0, 0, 0]);
    expect(await colourOf(page, page.locator(".keys .white"))).toEqual([255, 255, 255]);
  }

  test("when the browser forces a dark theme on a light page", async () => {
    const page = await openWithKeyPegs({}, async (blank) => {
      const browser = await blank.context().newCDPSession(blank);
      await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    });
    await expectBlackAndWhite(page);
    const { x, y, width, height } = await page.locator(".colour .J").boundingBox();
    const [red, green, blue] = await colourAt(page, x + width * 0.8, y + height / 2);
    expect([red > 230, green > 190, blue < 90], "yellow stays yellow").toEqual([true, true, true]);
  });

  test("with forced colours, where the cursor still shows", async () => {
    const page = await openWithKeyPegs({ forcedColors: "active", colorScheme: "dark" });
    await expectBlackAndWhite(page);
    const [cursor, other] = await boxesOf(page.locator(".slot .peg"));
    const justLeftOf = ({ x, y, height }) => colourAt(page, x - 1.5, y + height / 2);
    expect(await justLeftOf(cursor)).not.toEqual(await justLeftOf(other));
  });

  test("on paper with no backgrounds, where the controls are left out", async () => {
    const page = await openWithKeyPegs({});
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => {
      for (const element of document.querySelectorAll("*"))
        element.style.setProperty("background", "none", "important");
    });
    await expectBlackAndWhite(page);
    expect(await button(page, /Valider|Indice|Options|Jaune/).count()).toBe(0);
  });
});

test("the secret is uncovered with motion, unless the player asks for less", async () => {
  const page = await open("/play?game=mastermind");
  await winAfter(page, 0);
  const animation = () =>
    page
      .locator(".lid .peg")
      .first()
      .evaluate((peg) => getComputedStyle(peg).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("uncover");
});

test("during play, the rules and the site's links are behind their buttons", async () => {
  const page = await open("/play?game=mastermind");
  await expectText(status(page), "Trouvez les 4 couleurs");
  expect(
    await link(page, /English|Statistiques/)
      .or(button(page, "Abandonner"))
      .count(),
  ).toBe(0);
  await button(page, "Règles du jeu").click();
  await expectText(page.getByRole("dialog"), "Trouvez le code de 4 pions");
  await page.keyboard.press("Escape");
  await chooseOption(page, "Abandonner");
  await page.keyboard.press("Escape");
  await expect.poll(() => button(page, "Oui, abandonner").count()).toBe(0);
});

describe.each([PROJECTOR, NARROWEST])("at $width px, axe finds nothing", (viewport) => {
  test.each([
    "/play?game=number&min=-1000000000&max=1000000000&hotCold=true&tries=3",
    "/embed?game=mastermind&pegs=6&colors=10&tries=3",
  ])("on %s, playing, in its options, lost and won", async (path) => {
    const page = await open(path, { viewport });
    await miss(page, 2);
    await button(page, "Valider").click();
    await expectAccessible(page);
    await chooseOption(page, "Abandonner");
    await expectAccessible(page);
    await button(page, "Oui, abandonner").click();
    await button(page, "Nouvelle partie").waitFor();
    await expectAccessible(page);
    await button(page, "Nouvelle partie").click();
    await winAfter(page, 1);
    await button(page, "Nouvelle partie").waitFor();
    await expectAccessible(page);
  });
});

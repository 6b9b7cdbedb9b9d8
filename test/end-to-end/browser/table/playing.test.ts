import { describe, expect, test } from "vitest";
import { NARROWEST, open, openChallenge, PHONE, PROJECTOR, peek } from "../support/browser.ts";
import { frameLine, openHost, SANDBOX } from "../support/host.ts";
import {
  button,
  chooseOption,
  coachHasPlayed,
  draftOf,
  expectRows,
  expectText,
  main,
  miss,
  play,
  status,
  textOf,
  winAfter,
  wrongGuesses,
} from "../support/player.ts";

describe.each([
  ["on the site", (query) => open(`/play${query}`)],
  ["in a frame", async (query) => (await openHost(frameLine(query))).frame],
  ["in a bare sandbox", async (query) => (await openHost(frameLine(query, SANDBOX))).frame],
])("%s", (_place, openGame) => {
  test.each([
    ["number", "Le nombre mystère était"],
    ["mastermind", "Le code était"],
  ])("%s is won on the last try, then lost, then given up", async (game, reveal) => {
    const scope = await openGame(`?game=${game}&tries=2`);
    await winAfter(scope, 1);
    await expectText(status(scope), "Bravo ! Trouvé en 2 essais");

    await button(scope, "Nouvelle partie").click();
    const secret = await peek(scope);
    await play(scope, ...wrongGuesses(secret, 2));
    await expectText(status(scope), `${reveal} ${secret}`);

    await button(scope, "Nouvelle partie").click();
    const last = await peek(scope);
    await chooseOption(scope, "Abandonner", "Annuler", "Abandonner", "Oui, abandonner");
    await expectText(status(scope), `Partie abandonnée. ${reveal} ${last}`);
  });
});

test("a second tap where « Valider » was leaves the result on screen", async () => {
  for (const [path, viewport] of [
    ["/play?game=number", PHONE],
    ["/play?game=mastermind&daily=today", PHONE],
    ["/play?game=mastermind", PROJECTOR],
  ]) {
    const page = await open(path, { viewport });
    const { x, y, width, height } = await button(page, "Valider").boundingBox();
    await winAfter(page, 0);
    await coachHasPlayed(page);
    const shown = await textOf(page.locator(".game-layout .result, .game-layout .played"));
    for (const top of [y + 2, y + height / 2, y + height - 2]) await page.mouse.click(x + width / 2, top);
    await page.keyboard.press("Enter");
    expect([
      await textOf(page.locator(".game-layout .result, .game-layout .played")),
      await page.getByRole("dialog").count(),
    ]).toEqual([shown, 0]);
    expect(await page.locator(".ending .primary").count()).toBe(1);
  }
});

test.each([NARROWEST, PHONE, PROJECTOR])(
  "at $width px, one tap too many on the way back from a review does nothing",
  async (viewport) => {
    const page = await open("/play?game=mastermind", { viewport });
    await winAfter(page, 1);
    await button(page, "Analyser").click();
    await page.getByRole("region", { name: "Analyse" }).waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Analyser").click();
    const { x, y, width, height } = await button(page, "Revenir au résultat").boundingBox();
    for (const top of [y + height / 2, y + 2, y + height - 2]) await page.mouse.click(x + width / 2, top);
    await expectText(main(page), /Bravo.*Nouvelle partie Analyser/);
    await expectRows(page, 2);
  },
);

test("playing a challenge again asks first", async () => {
  const page = await openChallenge({ game: "number" }, { viewport: PHONE });
  await winAfter(page, 0);
  await chooseOption(page, "Recommencer");
  await expectRows(page, 1);
  await button(page, "Oui, recommencer").click();
  await expectRows(page, 0);
});

test.each([
  ["", "Abandonner"],
  ["&daily=today", "Recommencer"],
])("« ⋯ » has one way out of /play?game=number%s: %s", async (query, way) => {
  const page = await open(`/play?game=number${query}`);
  await miss(page, 1);
  await chooseOption(page);
  await expect.poll(() => textOf(button(page, /Abandonner|Recommencer/))).toBe(way);
});

/** As a translating browser does, except that the words stay the same. */
function wrapEveryText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}

test.each([
  [
    { game: "mastermind", secret: "JOCV" },
    ["RRRR", "JJOO"],
    /10 essais.* 2 J J O O 1 bien placé, 1 mal placé 3 .*JJOO : 1 pion bien placé, 1 de la bonne couleur mais mal placé/,
    ".history .peg, .last-clue > * > span",
  ],
  [
    { game: "number", preset: "difficile", secret: 62 },
    [50, 75],
    /50 < \? < 75 3 essais.*\(3\/5\) 50 < \? < 75 :.*75 : trop grand/,
    "#prompt",
  ],
])(
  "a translated page keeps counting tries and giving clues (%#)",
  async (challenge, guesses, shown, untranslated) => {
    const page = await openChallenge(challenge);
    await peek(page);
    for (const guess of guesses) {
      await page.evaluate(wrapEveryText);
      await play(page, guess);
    }
    await expectText(main(page), shown);
    expect(
      await page.locator(untranslated).evaluateAll((all) => all.map((one) => one.translate)),
    ).not.toContain(true);
  },
);

test("a key press at row 998 redraws no past row, and stores no history", async () => {
  const page = await open("/play?game=mastermind&tries=none");
  await miss(page, 1);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(":played:"));
    const saved = JSON.parse(localStorage.getItem(key));
    saved.view.history = Array(997).fill(saved.view.history[0]);
    localStorage.setItem(key, JSON.stringify(saved));
  });
  await page.reload();
  await expectRows(page, 997);

  // Counts the calls to every function of the page, which no clock can disturb.
  const profiler = await page.context().newCDPSession(page);
  await profiler.send("Profiler.enable");
  await profiler.send("Profiler.startPreciseCoverage", { callCount: true });
  await page.keyboard.type("j");
  await expect.poll(() => draftOf(page)).toBe("J___");
  const { result } = await profiler.send("Profiler.takePreciseCoverage");
  const calls = result
    .filter(({ url }) => url.includes("/assets/"))
    .flatMap(({ functions }) => functions.map(({ ranges }) => ranges[0].count));
  expect(calls.length).toBeGreaterThan(0);
  expect(Math.max(...calls)).toBeLessThan(500);
});

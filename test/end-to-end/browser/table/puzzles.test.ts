import { expect, test } from "vitest";
import { hint as hintFor } from "../../../../web/games/mastermind/puzzle/hint.ts";
import { solvePuzzle } from "../../../../web/solver/solvers.ts";
import { addDays } from "../../../../worker/core/calendar.ts";
import { scoreCode } from "../../../../worker/core/games/mastermind/rules.ts";
import { callApi, holdRequests, newTab, open, origin, PHONE, PROJECTOR, peek } from "../support/browser.ts";
import { frameLine, openHost } from "../support/host.ts";
import { CODES, FIRST_CODE_LEVEL } from "../support/menu.ts";
import {
  alerts,
  button,
  chooseOption,
  closeDialog,
  draftOf,
  expectAccessible,
  expectInView,
  expectText,
  link,
  main,
  play,
  rows,
  share,
  status,
  textOf,
  write,
} from "../support/player.ts";
import { expectFigures } from "../support/storage.ts";

async function givenRows(scope) {
  await rows(scope).first().waitFor();
  return (await rows(scope).locator(".code").allTextContents()).map(String);
}

test("a puzzle has one try, no warning and no review, and statistics of its own", {
  tags: "journey",
}, async () => {
  const page = await open("/play?mode=puzzle", { viewport: PHONE });
  const secret = await peek(page);
  await expectText(main(page), /Énigme (facile|moyenne|difficile) 1 essai.*vous n’avez qu’un essai/);
  await button(page, "Indice").click();
  await expectText(page.locator(".hint"), /^(Regardez|Supposez)/);
  await chooseOption(page);
  expect(await page.getByLabel("M’avertir").count()).toBe(0);
  await closeDialog(page);

  await play(page, secret);
  await expectText(
    main(page),
    /Énigme résolue Votre première énigme résolue 1 indice utilisé .*Nouvelle partie Voir la solution Partager$/,
  );
  expect((await share(page)).at(-1), "a challenge cannot hold its rows").toBe(
    `${origin}/play?game=mastermind&preset=nsi&mode=puzzle`,
  );
  await expectFigures(page, `Énigme (${FIRST_CODE_LEVEL}) 1 gagnée sur 1 Garder ou effacer`);
});

test("a wrong guess shows a row that it contradicts, and a host hears of one try only", async () => {
  const listener =
    "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>";
  const { page, frame } = await openHost(listener + frameLine("?mode=puzzle&daily=2026-12-01"));
  const secret = await peek(frame);
  const given = await givenRows(frame);
  const guess = ["JOCR", "RCOJ", "VJVJ", "CCVV", "OORR", "RJJV", "VOOC"].find(
    (code) => code !== secret && !given.includes(code),
  );
  await play(frame, guess);
  const rank = given.findIndex(
    (row) => JSON.stringify(scoreCode(row, guess)) !== JSON.stringify(scoreCode(row, secret)),
  );
  await expectText(
    status(frame),
    new RegExp(
      `Le code était ${secret} Si le code était ${guess}, la ligne ${rank + 1} aurait reçu « .* », et non « .* »`,
    ),
  );
  await expectText(frame.locator(".marked .rank"), `${rank + 1}`);
  const moves = () =>
    page.evaluate(() => window.heard.filter(({ type }) => type === "guess" || type === "end"));
  await expect.poll(moves).toMatchObject([
    { entry: { guess }, triesLeft: 0 },
    { status: "lost", guesses: 1 },
  ]);
});

test("a row that is submitted before the puzzle's own have come waits to be confirmed", async () => {
  const page = await newTab();
  const { held } = await holdRequests(page, "**/api/games");
  await page.goto("/play?mode=puzzle");
  await write(page, "JOCR");
  await button(page, "Valider").click();
  await (await held).continue();
  await expectText(alerts(page), "Vérifiez votre proposition");
  expect(await draftOf(page)).toBe("JOCR");
});

const cell = (page, slot, colour) => button(page, new RegExp(`^Case ${slot}, ${colour}`));
const hint = (page) => page.locator(".hint");
const litRows = async (page) =>
  (await page.locator(".marked .rank").allTextContents()).map((rank) => rank - 1);
const scrollOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, .history, .feedback, .review")]
      .map((one) => one.scrollHeight - one.clientHeight)
      .filter((extra) => extra > 1),
  );

const isHard = (view) => solvePuzzle(view).level === "difficile";

/** The first daily puzzle of six colours and five rows that suits: by default, one that needs suppositions. */
async function openLargest(viewport = PHONE, suits = isHard) {
  for (let daily = "2026-01-01"; ; daily = addDays(daily, 1)) {
    const view = await callApi("games", { game: "mastermind", preset: "classique", puzzle: true, daily });
    if (view.given !== 5 || !suits(view)) continue;
    const solution = solvePuzzle(view);
    const page = await open(`/play?mode=puzzle&preset=classique&daily=${daily}`, { viewport });
    await expectText(page.locator(".lid"), `Énigme ${solution.level}`);
    return { page, view, ...solution };
  }
}

test("five rows, the grid and the keys fit a phone, and the grid is saved", async () => {
  const { page } = await openLargest();
  expect(await scrollOf(page)).toEqual([]);
  await expectInView(page.locator(".row, .cell, .controls button"));
  await cell(page, 1, "bleu").click();
  await cell(page, 2, "rouge").dblclick();
  for (const colour of ["jaune", "orange", "cyan", "rouge", "bleu"]) await cell(page, 4, colour).click();
  expect(await draftOf(page)).toBe("_R_V");
  await expectAccessible(page);

  const tab = await newTab(page.context());
  await tab.goto(page.url());
  await button(tab, /Reprendre/).click();
  expect(await draftOf(tab)).toBe("_R_V");
  await cell(tab, 1, "bleu\\s: barré").waitFor();
  await cell(tab, 2, "rouge").click();
  await expect.poll(() => draftOf(tab)).toBe("___V");
});

test("the grid works from the keyboard, and typing still fills the row", async () => {
  const { page } = await openLargest(PROJECTOR);
  const isInGrid = () => page.evaluate(() => document.activeElement.matches(".cell"));
  while (!(await isInGrid())) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Space", "Space", "j"])
    await page.keyboard.press(key);
  await expect.poll(() => draftOf(page)).toBe("JC__");
});

test("a slip is taken back by a second tap or by « Annuler », and so is « Vider »", async () => {
  const { page } = await openLargest();
  const marks = () => page.locator(".cell.struck, .cell.settled").count();
  await cell(page, 1, "orange").dblclick();
  await write(page, "C");
  for (const takeBack of [cell(page, 1, "vert"), button(page, "Annuler")]) {
    await cell(page, 1, "vert").click();
    await expect.poll(() => draftOf(page)).toBe("VC__");
    await takeBack.click();
    await expect.poll(() => draftOf(page)).toBe("OC__");
  }
  await button(page, "Vider").click();
  await expect.poll(async () => [await marks(), await draftOf(page)]).toEqual([0, "_C__"]);
  await button(page, "Annuler").click();
  await expect.poll(async () => [await marks(), await draftOf(page)]).toEqual([6, "OC__"]);
});

test("a new puzzle has nothing of the last one to undo, and no hint", async () => {
  const page = await open("/play?mode=puzzle", { viewport: PHONE });
  await cell(page, 1, "vert").click();
  await button(page, "Indice").click();
  await play(page, await peek(page));
  await button(page, "Nouvelle partie").click();
  await cell(page, 1, "vert\\s: possible").waitFor();
  expect([await button(page, "Annuler").isDisabled(), await hint(page).count()]).toEqual([true, 0]);
});

async function expectHint(page, text) {
  await button(page, "Indice").click();
  await expectText(hint(page), text);
}

test("a hint lights its row, writes in the grid, and is not counted again after a reload", async () => {
  const { page, steps, secret } = await openLargest();
  await expectHint(page, /^Regardez la ligne \d\.$/);
  expect(await litRows(page)).toEqual([steps[0].readings[0].rank]);
  await expectHint(page, /^La ligne \d a /);
  await expectAccessible(page);
  await page.reload();
  await expectHint(page, /^Regardez/);
  await expectHint(page, /^La ligne \d a /);
  await expectHint(page, /^Donc .* C’est noté dans votre grille/);
  expect(await page.locator(".grid .new").count()).toBeGreaterThan(0);
  await button(page, "Annuler").click();
  await expect.poll(() => hint(page).count()).toBe(0);
  await play(page, secret);
  await expectText(status(page), "1 indice utilisé");
});

test("with a full grid, a hint notices a peg that was changed in the row", async () => {
  const { page, secret } = await openLargest();
  for (const [slot, letter] of [...secret].entries())
    await cell(page, slot + 1, "")
      .filter({ hasText: letter })
      .dblclick();
  await button(page, /^Pion 2/).click();
  await write(page, secret[1] === "J" ? "O" : "J");
  await expectHint(page, "Votre ligne est différente de votre grille, en case 2");
  await button(page, /^Pion 2/).click();
  await write(page, secret[1]);
  await expectText(hint(page), "Votre grille est juste");
});

/** How many presses on « Indice » lead to a puzzle's longest text, and its length. */
function longestHintOf(view) {
  const solution = solvePuzzle(view);
  const stages = [];
  for (const _ of solution.steps)
    stages.push(...hintFor(solution, view.rules, { notes: stages.at(-1)?.notes ?? "", row: "" }).stages);
  const lengths = stages.map(
    ({ supposing, reason, conclusion }) => [supposing, reason, conclusion].join("").length,
  );
  const length = Math.max(...lengths);
  return { presses: lengths.indexOf(length) + 1, length };
}

test("on a phone, a long hint hides neither a row nor a line of the grid", async () => {
  const { page, view } = await openLargest(PHONE, (view) => longestHintOf(view).length > 250);
  for (let press = 0; press < longestHintOf(view).presses; press++) {
    await button(page, "Indice").click();
    await hint(page).waitFor();
    expect(await scrollOf(page), await textOf(hint(page))).toEqual([]);
  }
  expect((await textOf(hint(page))).length).toBeGreaterThan(250);
  await expectInView(page.locator(".row, .grid-line, .hint, .buttons button"));
  await button(hint(page), "Fermer").click();
  await expectInView(page.locator(".colour"));
});

test.each([PHONE, PROJECTOR])(
  "at $width px, a lost puzzle is solved one screen at a time",
  async (viewport) => {
    const { page, steps, secret } = await openLargest(viewport);
    await play(page, secret === "JJJJ" ? "OOOO" : "JJJJ");
    await button(page, "Voir la solution").click();
    await expectText(page.locator(".lid"), new RegExp(`^\\? \\? \\? \\? .*Étape 1/${steps.length}$`));
    await expectAccessible(page);
    for (const step of steps) {
      const inner =
        step.kind === "supposition" ? [[], ...step.steps.map(({ readings }) => readings), [step.broken]] : [];
      for (const [rank, readings] of [...inner, step.readings ?? [step.broken]].entries()) {
        await expect.poll(() => litRows(page)).toEqual(readings.map((one) => one.rank).sort());
        expect(await page.locator(".supposed").count()).toBe(rank < inner.length ? 1 : 0);
        expect(await scrollOf(page), await textOf(page.locator(".thought"))).toEqual([]);
        if (rank === 1 && step === steps.find(({ kind }) => kind === "supposition"))
          await expectAccessible(page);
        await page.keyboard.press("ArrowRight");
      }
    }
    expect(await page.locator(".lid .code").textContent()).toBe(secret);
    expect(await page.locator(".cell.settled").count()).toBe(4);
    await page.keyboard.press("Escape");
    await expectText(status(page), "Perdu");
  },
);

test("the list offers each level, and three wins lead to the next", async () => {
  const page = await open(CODES, { viewport: PHONE });
  await button(page, /^Énigme/).click();
  await expectAccessible(page);
  await link(page.getByRole("group", { name: "6 couleurs" }), "Moyenne").click();
  expect(page.url()).toMatch("?game=mastermind&preset=classique&mode=puzzle&level=moyenne");
  for (const outcome of ["won", "lost", "won", "won"]) {
    expect(await link(page, "Niveau suivant").count()).toBe(0);
    if (await button(page, "Nouvelle partie").count()) await button(page, "Nouvelle partie").click();
    await expectText(page.locator(".lid"), "Énigme moyenne 1 essai");
    const secret = await peek(page);
    await play(page, outcome === "won" ? secret : secret.replace(/./g, secret === "JJJJ" ? "O" : "J"));
  }
  await expectAccessible(page);
  await link(page, /Niveau suivant\s: Énigme difficile/).click();
  await expectText(page.locator(".lid"), "Énigme difficile 1 essai");
});

import { expect, test } from "vitest";
import { holdRequests, newTab, open, peek } from "../support/browser.ts";
import {
  alerts,
  button,
  chooseOption,
  draftOf,
  expectRows,
  expectText,
  field,
  link,
  play,
  rows,
  status,
  write,
} from "../support/player.ts";

const GAME = "/play?game=number&preset=difficile";

function countGuesses(page) {
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/api/guess") && sent.push(request));
  return sent;
}

test.each([
  [
    "Enter twice",
    async (page) => {
      await page.keyboard.press("Enter");
      await page.keyboard.press("Enter");
    },
  ],
  [
    "a held Enter",
    async (page) => {
      for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down("Enter");
    },
  ],
  ["a double click", (page) => button(page, "Valider").dblclick()],
])("%s spends one try", async (_name, act) => {
  const page = await open(GAME);
  const sent = countGuesses(page);
  await write(page, 0);
  await act(page);
  await expectRows(page, 1);
  expect(sent).toHaveLength(1);
});

test.each([
  ["fails", (route) => route.abort(), "injoignable"],
  ["answers with HTML", (route) => route.fulfill({ status: 429, body: "<h1>Quota</h1>" }), "illisible"],
  ["answers with other JSON", (route) => route.fulfill({ json: { login: true } }), "illisible"],
  ["hangs", (_route, page) => page.clock.fastForward(11_000), "ne répond pas"],
])(
  "when the network %s, the page says so and keeps the game and the draft",
  async (_name, misbehave, message) => {
    const page = await newTab();
    await page.clock.install();
    await page.goto(GAME);
    await play(page, 0);
    await page.route("**/api/guess", (route) => misbehave(route, page), { times: 1 });
    await write(page, 100);
    await button(page, "Valider").click();
    await expectText(alerts(page), message);
    expect(await field(page).inputValue()).toBe("100");
    await button(page, "Valider").click();
    await expectRows(page, 2);
  },
);

test.each([
  ["number", "0\n25", (page) => field(page).inputValue(), "25"],
  ["mastermind&pegs=6&colors=10", "jjjjjj\noc", draftOf, "OC____"],
])(
  "on a slow network, %s says that it waits, and typing ahead begins the next guess",
  async (game, keys, read, next) => {
    const page = await open(`/play?game=${game}`);
    await button(page, "Valider").waitFor();
    const { held } = await holdRequests(page, "**/api/guess");
    await page.keyboard.type(keys);
    await expectText(status(page), "Envoi en cours");
    await (await held).continue();
    await expectRows(page, 1);
    expect(await read(page)).toBe(next);
  },
);

test("a colour tapped while a guess is on its way does not wipe the row if the request fails", async () => {
  const page = await open("/play?game=mastermind&pegs=6&colors=10");
  const { held } = await holdRequests(page, "**/api/guess");
  await write(page, "JOCRVB");
  await button(page, "Valider").click();
  await write(page, "K");
  await (await held).abort();
  await expectText(alerts(page), "Rien n’est perdu");
  expect(await draftOf(page)).toBe("JOCRVB");
  await page.unrouteAll();
  await button(page, "Valider").click();
  await expectRows(page, 1);
  expect(await draftOf(page)).toBe("K_____");
});

test("a guess and a give-up made while a reply is slow are done after it, in order", async () => {
  const page = await open(GAME);
  await peek(page);
  const { held } = await holdRequests(page, "**/api/guess", { times: 1 });
  await page.keyboard.type("0\n100\n");
  await chooseOption(page, "Abandonner", "Oui, abandonner");
  await (await held).continue();
  await expectText(status(page), "Partie abandonnée");
  await expectText(rows(page), /^1 0 trop petit.* 2 100 trop grand/);
});

test("a guess sent before the game has started waits for it", async () => {
  const page = await newTab();
  const { held } = await holdRequests(page, "**/api/games");
  await page.goto(GAME);
  await field(page).waitFor();
  await page.keyboard.type("0\n");
  await (await held).continue();
  await expectText(rows(page), /^1 0 trop petit/);
});

test("a game that could not start can be tried again", async () => {
  const page = await newTab();
  await page.route("**/api/games", (route) => route.abort(), { times: 1 });
  await page.goto(GAME);
  await write(page, 0);
  await button(page, "Réessayer").click();
  await button(page, "Valider").click();
  await expectText(rows(page), /^1 0 trop petit/);
});

test("a late reply for a game no longer shown is dropped", async () => {
  const page = await open(GAME);
  const { held } = await holdRequests(page, "**/api/guess");
  await write(page, await peek(page));
  await button(page, "Valider").click();
  const route = await held;
  await link(page, "Menu").click();
  await link(page, /Difficile/).click();
  await Promise.all([
    page.waitForEvent("requestfinished", (request) => request === route.request()),
    route.continue(),
  ]);
  await page.reload();
  await expectText(page.locator("#prompt"), "(1/5)");
});

test("when the solver's file stalls, a puzzle of any level is played", async () => {
  const page = await newTab();
  await page.route(/solver-worker/, () => {});
  await page.goto("/play?mode=puzzle&level=difficile");
  await page.locator(".history .played").first().waitFor();
  await play(page, await peek(page));
  await expectText(status(page), "Énigme résolue");
});

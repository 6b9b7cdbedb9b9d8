import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import frozen from "../../../frozen/device-v1.json";
import { serveHost } from "../../../support/host-server.ts";
import { anotherTab, challengeQuery, newDevice, newTab, open, PHONE, peek } from "../support/browser.ts";
import {
  alerts,
  button,
  chooseOption,
  expectAccessible,
  expectInView,
  expectRows,
  expectText,
  link,
  main,
  miss,
  play,
  rows,
  textOf,
  winAfter,
} from "../support/player.ts";
import { eraseData, expectFigures, storedOn, unfoldData } from "../support/storage.ts";

const { key, stored } = frozen.statistics;

async function openWithStatistics(text) {
  const page = await open("/play?game=number&preset=facile", { viewport: PHONE });
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
  return page;
}

/** The reply is fetched at once, and held back until the clock reads `at`. */
async function submitWithReplyAt(tab, guess, at) {
  await tab.evaluate((at) => {
    const realFetch = window.fetch;
    window.fetch = async (...request) => {
      const text = await (await realFetch(...request)).text();
      await new Promise((resolve) => setTimeout(resolve, at - Date.now() - 30));
      while (Date.now() < at);
      return { ok: true, text: async () => text };
    };
  }, at);
  await play(tab, guess);
}

function countWorkers() {
  window.workersRunning = 0;
  window.Worker = class extends Worker {
    constructor(...address) {
      super(...address);
      window.workersRunning++;
    }
    terminate() {
      super.terminate();
      window.workersRunning--;
    }
  };
}

test("games that two tabs finish at the same instant all count, won or lost", async () => {
  const first = await open("/play?game=number&preset=impossible");
  const tabs = [first, await anotherTab(first, "/play?game=number&preset=facile")];
  for (let round = 0; round < 6; round++) {
    if (round > 0) for (const tab of tabs) await tab.goto(tab.url().replace(/(&n=\d)?$/, `&n=${round}`));
    const guesses = [0, await peek(tabs[1])];
    const at = Date.now() + 1000;
    await Promise.all(tabs.map((tab, rank) => submitWithReplyAt(tab, guesses[rank], at)));
  }
  await expectFigures(
    first,
    /jouées 12 Parties gagnées 6 .*Facile 6 gagnées sur 6.*Essais Victoires 1 6 .*Impossible 0 gagnée sur 6/,
  );
});

test("a game that is left before the coach has played it is compared later, and no solver runs on", async () => {
  const page = await open("/play?game=mastermind&pegs=6&colors=10");
  await page.evaluate(countWorkers);
  await page.route(/solver-worker/, () => {});
  for (let games = 0; games < 2; games++) {
    await peek(page);
    await chooseOption(page, "Abandonner", "Oui, abandonner");
    await expect.poll(() => page.evaluate(() => window.workersRunning)).toBe(1);
    await button(page, "Nouvelle partie").click();
  }
  await expect.poll(() => page.evaluate(() => window.workersRunning)).toBe(0);
  await page.evaluate(() => localStorage.clear());
  await page.goto("/play?game=number");
  await winAfter(page, 0);
  await link(page, "Menu").click();
  await expectFigures(
    page,
    /Contre le coach, sans indice : (1 victoire, 0 égalité|0 victoire, 1 égalité), 0 défaite/,
  );
});

test("frozen statistics open whole and go on counting, until they are erased", {
  tags: "journey",
}, async () => {
  const page = await openWithStatistics(JSON.stringify(stored));
  await winAfter(page, 0);
  await expectFigures(
    page,
    /jouées 10 Parties gagnées 8 .*Meilleure série 3 jours.*Facile 5 gagnées sur 6.*Personnalisé 1 gagnée sur 1/,
  );
  await chooseOption(page, "Statistiques");
  await expectText(main(page), "Parties jouées 10");
  await expectAccessible(page);
  await eraseData(page);
  await expectText(page.getByRole("main"), /données sont effacées.*jouées 0 /);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("the figures come first, the buttons are folded away, and « Personnalisé » has no average", async () => {
  const page = await open("/play?game=number&max=7", { viewport: PHONE });
  await winAfter(page, 0);
  await page.goto("/play?game=number&preset=facile");
  await winAfter(page, 1);
  await page.goto("/?screen=statistics");
  const chart = (name) => page.locator(".charts .panel", { hasText: name });
  await expectText(chart("Facile"), "1 gagnée sur 1 2 essais en moyenne");
  await expectText(chart("Personnalisé"), "1 gagnée sur 1");
  expect(await textOf(chart("Personnalisé"))).not.toMatch(/moyenne|Essais/);
  await expectText(main(page), /^Statistiques English Parties jouées 2 .* Garder ou effacer mes données$/);
  await expectInView(page.locator(".figures"));
  expect(await button(page, /copie|Effacer mes/).count()).toBe(0);
  await unfoldData(page);
  await expectText(
    button(page, /copie|Effacer mes/),
    "Enregistrer une copie Reprendre une copie Effacer mes données",
  );
});

test("a very long win has the chart's last bar", async () => {
  const page = await open("/play?game=number");
  await winAfter(page, 13);
  await expectFigures(page, " 12 0 13+ 1 ");
});

test("an iPhone is told that its home-screen app has statistics of its own", async () => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15";
  const page = await open("/?screen=statistics", { userAgent, hasTouch: true, viewport: PHONE });
  await expectText(main(page), /écran d’accueil a ses propres statistiques.*enregistrez une copie/);
});

test("statistics of a newer version are left untouched, and the player is told", async () => {
  const text = JSON.stringify({ ...stored, version: 99 });
  const page = await openWithStatistics(text);
  await winAfter(page, 1);
  await expectText(alerts(page), "cette partie n’y est pas comptée");
  await expectFigures(page, "laissées telles quelles");
  expect((await storedOn(page))[key]).toBe(text);
});

test("statistics that are cut short are set aside whole, the player is told, and counting goes on", async () => {
  const text = JSON.stringify(stored).slice(0, -20);
  const page = await openWithStatistics(text);
  await winAfter(page, 1);
  await expectText(alerts(page), "abîmées. Elles sont mises de côté");
  await expectFigures(page, /Parties jouées 1 .*mises de côté/);
  expect(Object.values(await storedOn(page))).toContain(text);
});

test("a copy moves the statistics to another device, once, and a file that is not ours changes nothing", async () => {
  const phone = await openWithStatistics(JSON.stringify(stored));
  await phone.goto("/?screen=statistics");
  await unfoldData(phone);
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    button(phone, "Enregistrer une copie").click(),
  ]);
  const copy = readFileSync(await download.path());
  async function restore(page, buffer, expected) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Reprendre une copie").click(),
    ]);
    await chooser.setFiles({ name: "copie (1).txt", mimeType: "text/plain", buffer });
    await expectText(main(page), expected);
  }
  await restore(phone, copy, /jouées 9 .*rien de nouveau/);

  const page = await open("/play?game=number", { viewport: PHONE });
  await winAfter(page, 0);
  await page.goto("/?screen=statistics");
  await unfoldData(page);
  await restore(
    page,
    Buffer.concat([Buffer.from("\ufeff"), copy]),
    /jouées 10 .*Meilleure série 3 jours.*est reprise/,
  );
  await restore(page, copy, /jouées 10 .*rien de nouveau/);
  const before = await storedOn(page);
  await restore(page, Buffer.from("nom;note"), "n’est pas une copie");
  await restore(page, Buffer.alloc(5_000_001), "dépasse 5 Mo");
  expect(await storedOn(page)).toEqual(before);
  await expectAccessible(page);
});

test.each([
  ["Chrome", undefined, 1],
  ["Firefox, which would show a prompt,", "Mozilla/5.0 (X11; rv:115.0) Gecko/20100101 Firefox/115.0", 0],
])("%s is asked this often to keep a counted game", async (_name, userAgent, times) => {
  const page = await open("/play?game=number", { userAgent });
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await winAfter(page, 0);
  expect(await page.evaluate(() => window.asked)).toBe(times);
});

test("the browser finds a manifest and its icons, for the home screen", async () => {
  const page = await open("/");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const icons = [touchIcon, ...JSON.parse(data).icons.map(({ src }) => src)];
  const types = await Promise.all(
    icons.map(async (src) => (await page.request.get(src)).headers()["content-type"]),
  );
  expect([errors, types]).toEqual([[], Array(3).fill("image/png")]);
});

test("erasing leaves nothing of a puzzle that another tab shows, and is said once", async () => {
  const puzzle = await open("/play?mode=puzzle&daily=today");
  const secret = await peek(puzzle);
  const rounds = await anotherTab(puzzle, "/K7P4QX");
  const statistics = await anotherTab(puzzle, "/?screen=statistics");
  await eraseData(statistics);
  for (const page of [puzzle, rounds]) await expectText(alerts(page), "données sont effacées");
  await rows(puzzle).first().waitFor();
  expect(await puzzle.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  await play(puzzle, secret);
  await winAfter(rounds, 0);
  await button(rounds, "Manche 2").click();
  await peek(rounds);
  await expectText(main(statistics), "Parties jouées 1");
  for (const page of [puzzle, rounds, statistics]) expect(await textOf(main(page))).not.toContain("effacées");
});

test("statistics that are open follow a game won in another tab", async () => {
  const statistics = await open("/?screen=statistics");
  await expectText(main(statistics), "Parties jouées 0");
  await winAfter(await anotherTab(statistics, "/play?game=number"), 0);
  await expectText(main(statistics), "Parties jouées 1");
});

test("erasing reaches every tab: a game, a builder's secret, and a tab that is on another site", async () => {
  const query = await challengeQuery({ game: "number", secret: 73 });
  const playing = await open(`/play${query}`);
  await play(playing, 41);
  const away = await anotherTab(playing, "/play?game=mastermind");
  await miss(away, 1);
  await away.goto(await serveHost("<p>Ailleurs</p>"));
  const builder = await anotherTab(playing, "/?screen=share");
  await builder.getByLabel("Secret", { exact: true }).selectOption("challenge");
  await builder.getByLabel("Votre secret").fill("58");

  const statistics = await anotherTab(playing, "/?screen=statistics");
  await eraseData(statistics);

  await expectText(alerts(playing), "Vos données sont effacées");
  await expectRows(playing, 0);
  await builder.getByLabel("Votre secret").waitFor({ state: "detached" });
  await away.goto("/play?game=mastermind");
  await button(away, "Valider").waitFor();
  await expectRows(away, 0);
  await play(playing, 12);
  const remembered = JSON.parse((await storedOn(playing))[`mystere:remembered:${query.slice(1)}`]);
  expect([remembered.view.history.map(({ guess }) => guess), remembered.isReplay]).toEqual([[12], false]);
});

function fillDevice() {
  for (let size = 2 ** 22, rank = 0; size >= 1; rank++) {
    try {
      localStorage.setItem(`x${rank}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test("erasing reaches another tab even when the device is too full to hold any of our data", async () => {
  const statistics = await open("/?screen=statistics");
  await statistics.evaluate(() => localStorage.clear());
  await statistics.evaluate(fillDevice);
  const playing = await anotherTab(statistics, "/play?game=number");
  await miss(playing, 1);
  await eraseData(statistics);
  await expectRows(playing, 0);
});

test("a win that a full device cannot count is said, once", async () => {
  const page = await open("/play?game=number");
  await page.evaluate(fillDevice);
  await winAfter(page, 0);
  await expectText(alerts(page), "stockage de ce navigateur est plein");
  await button(page, "Nouvelle partie").click();
  await winAfter(page, 0);
  await expectText(alerts(page), /^$/);
});

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

test.each([
  ["blocked", blockStorage],
  ["full", fillStorage],
])("both games play when storage is %s, and even outlive a reload", async (_name, breakStorage) => {
  const device = await newDevice();
  await device.addInitScript(breakStorage);
  const page = await newTab(device);
  await page.goto("/play?game=mastermind&daily=today");
  await winAfter(page, 1);
  await page.goto("/play?game=number");
  await winAfter(page, 1);
  await page.reload();
  await expectRows(page, 2);
});

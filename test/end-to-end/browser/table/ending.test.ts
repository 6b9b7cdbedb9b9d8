import { expect, test } from "vitest";
import { holdRequests, open, openChallenge, PHONE } from "../support/browser.ts";
import { frameLine, openHost } from "../support/host.ts";
import {
  boxesOf,
  button,
  chooseOption,
  coachHasPlayed,
  expectRows,
  expectText,
  link,
  miss,
  play,
  scores,
  status,
  winAfter,
} from "../support/player.ts";

const WITH_MOTION = { viewport: PHONE, reducedMotion: "no-preference" };

const ending = (scope) => scope.locator(".ending");
const confetti = (page) => page.locator(".celebration i:visible");

test("after three wins at a level, the main button offers the next, and « ⋯ » the same one", async () => {
  const page = await open("/play?game=number&preset=facile", { viewport: PHONE });
  // The coach takes 5 tries at most, so only a record can be the news.
  for (const [mistakes, news] of [
    [5, "Première victoire à ce niveau"],
    [6, "2 victoires à ce niveau, record : 6"],
  ]) {
    await winAfter(page, mistakes);
    await expectText(status(page), news);
    await expectText(ending(page), /^Nouvelle partie Analyser Partager$/);
    await button(page, "Nouvelle partie").click();
  }
  await winAfter(page, 0);
  await expectText(status(page), "Nouveau record !");
  await expectText(ending(page), /^Niveau suivant : Normal Analyser Partager$/);

  await chooseOption(page, "Rejouer à ce niveau");
  await expectText(page.locator("#prompt"), "(1/10) 0 < ? < 20 :");
  await winAfter(page, 0);
  await link(page, "Niveau suivant").click();
  await expectText(page.locator("#prompt"), "(1/5) 0 < ? < 50 :");
});

test("a course page stays on the level that its teacher chose", async () => {
  const { frame } = await openHost(frameLine("?game=number&preset=facile"), { allowsStorage: true });
  for (let wins = 0; wins < 3; wins++) {
    await winAfter(frame, 0);
    await button(frame, "Nouvelle partie").click();
  }
  await expectText(frame.locator("#prompt"), "(1/10) 0 < ? < 20 :");
});

test("the coach's place shows that its score is coming, and nothing moves when it does", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" }, { viewport: PHONE });
  const { held } = await holdRequests(page.context(), "**/solver-worker*", { times: 1 });
  await play(page, "JOCV");
  await expectText(scores(page), /^vous 1 essai le coach joue…$/);
  const parts = page.locator(".board, .result h2, .score-tiles > div, .ending .button");
  const before = await boxesOf(parts);
  await (await held).continue();
  await expectText(status(page), "Vous battez le coach ! vous 1 essai le coach 4 essais");
  expect(await boxesOf(parts)).toEqual(before);
});

test("a win is celebrated once, beating the coach more so, and a loss not at all", async () => {
  async function piecesAfter(...guesses) {
    const page = await openChallenge({ game: "number", rules: { tries: 2 }, secret: 1 }, WITH_MOTION);
    await play(page, ...guesses);
    await coachHasPlayed(page);
    return confetti(page).count();
  }
  expect(await piecesAfter(2, 3)).toBe(0);
  const big = await piecesAfter(1);

  const page = await open("/play?game=number&preset=facile", WITH_MOTION);
  await winAfter(page, 5);
  await coachHasPlayed(page);
  expect(await confetti(page).count()).toSatisfy((small) => small > 0 && small < big);
  await button(page, "Analyser").click();
  await button(page, "Revenir au résultat").click();
  await scores(page).waitFor();
  expect(await confetti(page).count()).toBe(0);
});

test("taps go through the celebration, and a player who asks for less motion sees none", async () => {
  const page = await openChallenge({ game: "mastermind", secret: "JOCV" }, WITH_MOTION);
  await miss(page, 1);
  // Animations stand still from here on, so the celebration never ends.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await play(page, "JOCV");
  await coachHasPlayed(page);
  const piecesHit = await confetti(page).evaluateAll((pieces) =>
    pieces.map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".celebration"));
    }),
  );
  expect(new Set(piecesHit)).toEqual(new Set([false]));

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => confetti(page).count()).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await confetti(page).first().waitFor();
  await link(page, "Nouvelle partie").click();
  await expectRows(page, 0);
});

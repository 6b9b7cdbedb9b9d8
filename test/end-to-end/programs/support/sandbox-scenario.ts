import { expect, inject } from "vitest";
import { serveHost } from "../../../support/host-server.ts";
import { postTo } from "../../../support/post-to.ts";

const GAMES = [
  {
    game: "number",
    guesses: ["50", "62"],
    control: "input[inputmode]",
    hint: /Il reste 100 nombres possibles/,
  },
  { game: "mastermind", guesses: ["JJOO", "JOCV"], control: ".slot", hint: /Il reste 625 codes possibles/ },
];
const HINT_BUTTON = ".buttons > button:first-child";
const playedRow = (rank) => `.played:nth-child(${rank})`;
const VICTORY = /Bravo ! Trouvé en 2 essais.*vous ?2 essais ?le coach ?\d essais?1 indice utilisé/;

/**
 * Takes a hint and wins each game, in the sandbox that WordPress gives. This is all that the Firefox and
 * WebKit tests know of the page. `browser` has `openFrameOf(url)`, and then acts inside that page's frame
 * with `waitFor(selector)`, `click(selector)`, `enter(text)` and `text()`.
 */
export async function playBothGames(browser) {
  const origin = inject("origin");
  const shown = async () => (await browser.text()).replace(/\s+/g, " ");

  for (const { game, guesses, control, hint } of GAMES) {
    const { challenge } = (await postTo(origin, "challenges", { game, secret: guesses.at(-1) })).body;
    const frame = `<iframe sandbox="allow-scripts" width="600" height="560" src="${origin}/embed?challenge=${challenge}"></iframe>`;
    await browser.openFrameOf(await serveHost(frame));

    await browser.click(HINT_BUTTON);
    await expect.poll(shown).toMatch(hint);
    await browser.click(control);
    for (const [turn, guess] of guesses.entries()) {
      await browser.enter(guess);
      await browser.waitFor(playedRow(turn + 1));
    }
    await expect.poll(shown).toMatch(VICTORY);
  }
}

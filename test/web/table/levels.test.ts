import { describe, expect, test } from "vitest";
import { tallyOfOneGame } from "../../../web/saves/tallies.ts";
import { bestAt, levelEarned, levelToPlay } from "../../../web/table/levels.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer } from "../stand-ins.ts";
import { open, SECRET, TARGETS } from "./tabs.ts";

const level = (game, preset, rules?) => ({ kind: "ordinary", setup: setupOf(game, preset, rules) });
const puzzle = (one) => ({ ...TARGETS.puzzle, level: one });

test.each([
  ["number", {}, "facile"],
  ["number", { facile: 0 }, "facile"],
  ["number", { facile: 4 }, "normal"],
  ["number", { facile: 4, normal: 0 }, "normal"],
  ["number", { normal: 4 }, "difficile"],
  ["number", { facile: 4, normal: 4 }, "difficile"],
  ["number", { facile: 4, normal: 4, difficile: 4 }, "difficile"],
  ["number", { impossible: 1, classique: 4, custom: 4 }, "facile"],
  ["mastermind", {}, "nsi"],
  ["mastermind", { "nsi/puzzle": 1 }, "nsi"],
  ["mastermind", { nsi: 4 }, "classique"],
  ["mastermind", { classique: 4 }, "super"],
  ["mastermind", { super: 4 }, "super"],
])("in %s, after the scores %j, the lit row is %s, and never Impossible", (game, scores, preset) => {
  const tallies = Object.entries(scores).map(([name, tries]) => [`${game}/${name}`, tallyOfOneGame(tries)]);
  expect(levelToPlay(game, Object.fromEntries(tallies))).toEqual(level(game, preset));
});

test("a level shows its own best, and none until it is won", () => {
  const tallies = { "number/facile": { played: 9, wins: [0, 0, 1, 4] }, "number/normal": tallyOfOneGame(0) };
  const bests = ["facile", "normal", "difficile"].map((preset) => bestAt(level("number", preset), tallies));
  expect(bests).toEqual([3, undefined, undefined]);
});

describe("an ending", () => {
  const MOVES = {
    won: (tab) => tab.play(SECRET),
    lost: (tab) => tab.press("giveUp"),
    left: (tab) => tab.play(7),
  };

  async function after(games, target, computer = newComputer()) {
    const tab = open(computer, target);
    for (const game of games.split(" ")) await MOVES[game](await tab.press("start"));
    return computer;
  }

  test.each([
    ["won won", undefined],
    ["won won won", level("number", "normal")],
    ["won won won won", level("number", "normal")],
    ["won lost won won", level("number", "normal")],
    ["won lost left won", undefined],
  ])("offers the next level from the third win: %s", async (games, offered) => {
    const computer = await after("won", "ordinary", await after(games, "facile"));
    expect(levelEarned(TARGETS.facile, computer.browser())).toEqual(offered);
  });

  test.each([
    ["Normal", level("number", "normal"), level("number", "difficile")],
    ["Difficile", level("number", "difficile"), undefined],
    ["Impossible", level("number", "impossible"), undefined],
    ["custom rules", level("number", undefined, { max: 500 }), undefined],
    ["Découverte", level("mastermind", "nsi"), level("mastermind", "classique")],
    ["Super", level("mastermind", "super"), undefined],
    ["an easy puzzle", puzzle("facile"), puzzle("moyenne")],
    ["a medium puzzle", puzzle("moyenne"), puzzle("difficile")],
    ["a hard puzzle", puzzle("difficile"), undefined],
    ["a puzzle of any level", TARGETS.puzzle, undefined],
  ])("after three wins at %s offers the level above, if there is one", async (_name, target, offered) => {
    const computer = await after("won won won", target);
    expect(levelEarned(target, computer.browser())).toEqual(offered);
  });

  test("remembers wins and tries for longer than their records are kept", async () => {
    const computer = await after(
      Array(25).fill("won").join(" "),
      "ordinary",
      await after("won won won", "facile"),
    );
    expect(levelEarned(TARGETS.facile, computer.browser())).toEqual(level("number", "normal"));
    await after(
      Array(25).fill("won").join(" "),
      "ordinary",
      await after("lost", level("number", "normal"), computer),
    );
    expect(levelEarned(TARGETS.facile, computer.browser())).toBeUndefined();
  });

  test("no longer offers a level that the player has tried", async () => {
    const computer = await after("won won won", "facile", await after("lost", level("number", "normal")));
    expect(levelEarned(TARGETS.facile, computer.browser())).toBeUndefined();
  });

  test.each(["dailyPuzzle", "challenge"])("of a %s offers no level", async (target) => {
    const computer = await after("won won won", target);
    expect(levelEarned(TARGETS[target], computer.browser())).toBeUndefined();
  });
});

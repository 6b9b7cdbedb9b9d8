import { describe, expect, test } from "vitest";
import { gamesAt, gameToResume, roundsToResume, unfinishedAt } from "../../../web/table/past-games.ts";
import { newComputer } from "../stand-ins.ts";
import { guessesOf, open, SECRET, TARGETS } from "./tabs.ts";

const rowsOf = (game) => game && `${guessesOf(game.record)}`;
const dailyOf = (date) => ({ ...TARGETS.daily, date });

test("the games at an address come from the latest, and the unfinished one is the last that was played", async () => {
  const computer = newComputer();
  const tabs = [1, 2, 3, 4].map(() => open(computer, "ordinary"));
  for (const [rank, guess] of [
    [0, 1],
    [1, 2],
    [2, 3],
    [1, 4],
    [3, SECRET],
  ])
    await tabs[rank].play(guess);
  await open(computer, "facile").play(5);
  const browser = computer.browser();
  expect(gamesAt(TARGETS.ordinary, browser).map(rowsOf)).toEqual(["100", "2,4", "3", "1"]);
  expect(rowsOf(unfinishedAt(TARGETS.ordinary, browser))).toBe("2,4");
  expect(unfinishedAt(TARGETS.puzzle, browser)).toBeUndefined();
});

describe("the home page's line for a game", () => {
  const resumedOn = (computer) => rowsOf(gameToResume("2026-12-01", computer.browser()));

  test("is not for a puzzle that was only looked at", async () => {
    const computer = newComputer("2026-12-01");
    await open(computer, "puzzle").settle();
    expect(gameToResume("2026-12-01", computer.browser())).toBeUndefined();
  });

  test.each([
    ["an ordinary game", "ordinary", "7"],
    ["a challenge", "challenge", "7"],
    ["yesterday's daily", dailyOf("2026-11-30"), "7"],
    ["today's daily, which has its tile", "daily", undefined],
    ["an older daily, which has the calendar", dailyOf("2026-11-29"), undefined],
    ["a class's round, which has its own line", "rounds", undefined],
  ])("after a row of %s (%#)", async (_name, target, rows) => {
    const computer = newComputer("2026-12-01");
    await open(computer, target).play(7);
    expect(resumedOn(computer)).toBe(rows);
  });

  test("names yesterday's daily first, and then the latest game that is not over", async () => {
    const computer = newComputer("2026-12-01");
    const daily = await open(computer, dailyOf("2026-11-30")).play(1);
    await open(computer, "facile").play(2);
    await open(computer, "challenge").play(3);
    await open(computer, "ordinary").play(SECRET);
    expect(resumedOn(computer)).toBe("1");
    await daily.play(SECRET);
    expect(resumedOn(computer)).toBe("3");
  });

  test("never names a replay", async () => {
    const computer = newComputer("2026-12-01");
    await (await (await open(computer, "challenge").play(SECRET)).press("start")).play(7);
    expect(resumedOn(computer)).toBeUndefined();
  });
});

describe("the home page's line for a class", () => {
  async function winRounds(computer, count, rounds = TARGETS.rounds) {
    const tab = open(computer, rounds);
    for (let round = 0; round < count; round++) (await tab.play(SECRET)).open("request");
  }
  const classOn = (computer, today = computer.date) => roundsToResume(today, computer.browser())?.classCode;

  test.each([
    [0, undefined],
    [1, "K7P4QX"],
    [4, "K7P4QX"],
    [5, undefined],
  ])("after %i rounds of 5 names %j, whatever was played since", async (count, classCode) => {
    const computer = newComputer();
    await winRounds(computer, count);
    await open(computer, "ordinary").play(7);
    expect(classOn(computer)).toBe(classCode);
  });

  test("stays for a week after the last round", async () => {
    const computer = newComputer("2026-12-01");
    await winRounds(computer, 1);
    expect(["2026-12-08", "2026-12-09"].map((today) => classOn(computer, today))).toEqual([
      "K7P4QX",
      undefined,
    ]);
    computer.date = "2026-12-05";
    await open(computer, "rounds").open("request").play(7);
    expect(classOn(computer, "2026-12-12")).toBe("K7P4QX");
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { reverseGameSlot } from "../../../web/saves/reverse-game.ts";
import { countGame, currentStreak, loadStatistics, markOf } from "../../../web/saves/statistics.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import frozen from "../../frozen/device-v1.json";
import { setupOf } from "../../support/setups.ts";
import { memoryStore, viewAfter } from "../stand-ins.ts";

const SETUP = setupOf("number");
const daily = (date) => ({ kind: "daily", setup: SETUP, date });
const win = (device, date, began = date) =>
  countGame(device, daily(date), { view: viewAfter(SETUP, 7, [3, 7]), began });
const day = (rank) => addDays("2026-12-01", rank);

test("the best streak is kept when a shorter one follows it", () => {
  const device = memoryStore();
  for (const rank of [0, 1, 2, 5]) win(device, day(rank));
  const { runs, bestStreak } = loadStatistics(device);
  expect([currentStreak(runs, day(5)), bestStreak]).toEqual([1, 3]);
  expect([currentStreak(runs, day(6)), currentStreak(runs, day(7))]).toEqual([1, 0]);
});

test("days count in whatever order they end", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(14), { minLength: 1 }), (ranks) => {
      const device = memoryStore();
      for (const rank of ranks) win(device, day(rank));
      const lengthUpTo = (rank) => (ranks.includes(rank) ? 1 + lengthUpTo(rank - 1) : 0);
      const { runs, bestStreak } = loadStatistics(device);
      expect(bestStreak).toBe(Math.max(...ranks.map(lengthUpTo)));
      expect(currentStreak(runs, day(15))).toBe(lengthUpTo(14));
    }),
  );
});

test("a day joins the streak only if it is won, and was begun on or before its date", () => {
  const device = memoryStore();
  win(device, day(0), day(1));
  countGame(device, daily(day(2)), { view: viewAfter(SETUP, 7, [3], true), began: day(2) });
  win(device, day(4), day(3));
  const statistics = loadStatistics(device);
  expect(statistics.runs).toEqual([[day(4), day(4)]]);
  expect([0, 1, 2, 4].map((rank) => markOf(statistics, daily(day(rank))))).toEqual([2, undefined, 0, 2]);
});

test("done marks last for more than a year of daily play", () => {
  const device = memoryStore();
  for (let rank = 0; rank < 400; rank++) win(device, day(rank));
  const statistics = loadStatistics(device);
  expect([markOf(statistics, daily(day(0))), statistics.bestStreak]).toEqual([2, 400]);
});

test("statistics of version 1 migrate whole, and a best streak above the latest is kept", () => {
  const { tallies, streak } = frozen.statistics.stored;
  const device = memoryStore({
    statistics: JSON.stringify({ version: 1, tallies, streak: { ...streak, best: 9 } }),
  });
  win(device, "2026-12-03");
  expect(JSON.parse(device.read("statistics"))).toMatchObject({
    version: 2,
    tallies,
    runs: [["2026-11-30", "2026-12-03"]],
    bestStreak: 9,
  });
});

test("clues given to the computer that end on an impossible one open without it, and can be saved over", () => {
  const history = [
    { guess: "JJOC", black: 1, white: 2 },
    { guess: "JOCR", black: 2, white: 3 },
  ];
  const tab = memoryStore({
    "game:game=mastermind&preset=nsi&mode=reverse": JSON.stringify({ version: 1, history }),
  });
  const slot = reverseGameSlot(tab, setupOf("mastermind"));
  expect(slot.load().history).toEqual([history[0]]);
  slot.save({ history: [] });
  expect(slot.load().history).toEqual([]);
});

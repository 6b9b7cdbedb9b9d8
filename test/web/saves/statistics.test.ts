import fc from "fast-check";
import { expect, test } from "vitest";
import { reverseGameSlot } from "../../../web/saves/reverse-game.ts";
import {
  changeStatistics,
  currentStreak,
  loadStatistics,
  longestStreak,
  markOf,
  talliesOf,
  withCopy,
  withGame,
} from "../../../web/saves/statistics.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import frozen from "../../frozen/device-v1.json";
import { setupOf } from "../../support/setups.ts";
import { memoryStore } from "../stand-ins.ts";

const SETUP = setupOf("number");
const daily = (date) => ({ kind: "daily", setup: SETUP, date });
const count = (device, date, today = date, id = "phone") =>
  changeStatistics(
    device,
    () => id,
    (old) => withGame(old, { name: "number/classique", tries: 2, date, joinsStreak: true }, today),
  );
const win = (device, date) => count(device, date);
const day = (rank) => addDays("2026-12-01", rank);

test("the best streak is kept when a shorter one follows it", () => {
  const device = memoryStore();
  for (const rank of [0, 1, 2, 5]) win(device, day(rank));
  const { runs, bestStreak } = loadStatistics(device);
  expect([currentStreak({ runs }, day(5)), bestStreak]).toEqual([1, 3]);
  expect([currentStreak({ runs }, day(6)), currentStreak({ runs }, day(7))]).toEqual([1, 0]);
});

test("days count in whatever order they end", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(14), { minLength: 1 }), (ranks) => {
      const device = memoryStore();
      for (const rank of ranks) count(device, day(rank), day(14));
      const lengthUpTo = (rank) => (ranks.includes(rank) ? 1 + lengthUpTo(rank - 1) : 0);
      const { runs, bestStreak } = loadStatistics(device);
      expect(bestStreak).toBe(Math.max(...ranks.map(lengthUpTo)));
      expect(currentStreak({ runs }, day(15))).toBe(lengthUpTo(14));
    }),
  );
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
    version: 3,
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

test("a day that is won ahead of time joins the streak when it comes", () => {
  const device = memoryStore();
  for (const rank of [0, 1]) count(device, day(rank), day(0));
  const streaks = (today) => [currentStreak, longestStreak].map((of) => of(loadStatistics(device), today));
  expect([streaks(day(0)), streaks(day(1))]).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test("copies carried between three devices in any order count each game once, and no figure shrinks", () => {
  const device = fc.nat(2);
  const step = fc.oneof(fc.record({ on: device, rank: fc.nat(9) }), fc.record({ on: device, from: device }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const devices = [0, 1, 2].map((id) => ({ id: `${id}`, store: memoryStore(), games: new Set() }));
      for (const [index, { on, rank, from }] of steps.entries()) {
        const { id, store, games } = devices[on];
        const before = loadStatistics(store);
        if (from === undefined) {
          count(store, day(rank), day(9), id);
          games.add(index);
        } else {
          const copy = loadStatistics(devices[from].store);
          const restore = () =>
            changeStatistics(
              store,
              () => id,
              (own) => withCopy(own, copy),
            );
          restore();
          const once = store.read("statistics");
          restore();
          expect(store.read("statistics"), "importing twice changes nothing").toBe(once);
          for (const game of devices[from].games) games.add(game);
          expect(Object.keys(loadStatistics(store).marks)).toEqual(
            expect.arrayContaining(Object.keys(copy.marks)),
          );
        }
        const after = loadStatistics(store);
        expect(talliesOf(after)["number/classique"]?.played ?? 0).toBe(games.size);
        for (const of of [currentStreak, longestStreak])
          expect(of(after, day(9))).toBeGreaterThanOrEqual(of(before, day(9)));
      }
    }),
  );
});

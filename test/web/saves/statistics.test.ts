import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  addCopy,
  addResult,
  loadStatistics,
  makeCopy,
  statisticsSlot,
} from "../../../web/saves/device-statistics.ts";
import {
  currentStreak,
  longestStreak,
  markOf,
  NO_STATISTICS,
  talliesOf,
} from "../../../web/saves/statistics.ts";
import {
  averageOf,
  bestOf,
  formatBest,
  tallyAgainstCoach,
  tallyOfOneGame,
} from "../../../web/saves/tallies.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import version1 from "../../frozen/device-v1.json";
import version3 from "../../frozen/statistics-file-v3.json";
import version2 from "../../frozen/statistics-v2.json";
import version4 from "../../frozen/statistics-v4.json";
import { setupOf } from "../../support/setups.ts";
import { memoryStore, newComputer } from "../stand-ins.ts";

const NAME = "number/classique";
const day = (rank) => addDays("2026-12-01", rank);
const daily = (date, setup = setupOf("number")) => ({ kind: "daily", setup, date });
const playedOn = ({ device }) => talliesOf(loadStatistics(device))[NAME]?.played ?? 0;

let games = 0;

/** Wins the daily of `date` in two tries. */
function win(computer, date, today = date) {
  computer.date = today;
  const result = {
    tallies: { [NAME]: tallyOfOneGame(2) },
    runs: [[date, date]],
    marks: { [date]: { [NAME]: 2 } },
  };
  return addResult(`game ${++games}`, result, computer.browser());
}

function computerWith(statistics) {
  const computer = newComputer();
  computer.device.write("statistics", JSON.stringify(statistics));
  return computer;
}

describe("streaks", () => {
  test("the best is kept when a shorter one follows it", () => {
    const computer = newComputer();
    for (const rank of [0, 1, 2, 5]) win(computer, day(rank));
    const statistics = loadStatistics(computer.device);
    expect([5, 6, 7].map((rank) => currentStreak(statistics, day(rank)))).toEqual([1, 1, 0]);
    expect(statistics.bestStreak).toBe(3);
  });

  test("days count in whatever order they end", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(14), { minLength: 1 }), (ranks) => {
        const computer = newComputer();
        for (const rank of ranks) win(computer, day(rank), day(14));
        const lengthUpTo = (rank) => (ranks.includes(rank) ? 1 + lengthUpTo(rank - 1) : 0);
        const statistics = loadStatistics(computer.device);
        expect(statistics.bestStreak).toBe(Math.max(...ranks.map(lengthUpTo)));
        expect(currentStreak(statistics, day(15))).toBe(lengthUpTo(14));
      }),
    );
  });

  test("a second daily of a day in the middle of a streak does not shorten it", () => {
    const computer = newComputer();
    for (const rank of [0, 1, 2, 1]) win(computer, day(rank), day(2));
    expect(loadStatistics(computer.device).runs).toEqual([["2026-12-01", "2026-12-03"]]);
  });

  test("a day that is won ahead of time joins the streak when it comes", () => {
    const computer = newComputer();
    for (const rank of [0, 1]) win(computer, day(rank), day(0));
    const streaks = (today) =>
      [currentStreak, longestStreak].map((of) => of(loadStatistics(computer.device), today));
    expect([...streaks(day(0)), ...streaks(day(1))]).toEqual([1, 1, 2, 2]);
  });
});

test("only a preset's daily has a mark", () => {
  const statistics = { marks: { [day(0)]: { [NAME]: 2, "number/custom": 3 } } };
  const custom = setupOf("number", undefined, { max: 50 });
  const targets = [
    daily(day(0)),
    daily(day(1)),
    daily(day(0), custom),
    { kind: "challenge", challenge: "a" },
  ];
  expect(targets.map((target) => markOf(statistics, target))).toEqual([2, undefined, undefined, undefined]);
});

describe("results", () => {
  test("that two tabs add at one instant both count, now and after later games", async () => {
    const computer = newComputer();
    for (let times = 0; times < 13; times++)
      await computer.atOnce(...[0, 1].map((rank) => () => win(computer, day(times + rank), day(times))));
    expect(playedOn(computer)).toBe(26);
    win(computer, day(20));
    expect([playedOn(computer), loadStatistics(computer.device).bestStreak]).toEqual([27, 14]);
  });

  test("have their own keys until the day after next", () => {
    const computer = newComputer();
    const keptAfter = (rank) => win(computer, day(rank)) && computer.device.keys().length - 1;
    expect([0, 0, 1, 2, 9].map(keptAfter)).toEqual([1, 2, 3, 2, 1]);
    expect(playedOn(computer)).toBe(5);
  });

  test("count once under one id", () => {
    const computer = newComputer();
    const add = () => addResult("same", { tallies: { [NAME]: tallyOfOneGame(0) } }, computer.browser());
    expect([add(), add(), playedOn(computer)]).toEqual(["saved", "saved", 1]);
  });

  test.each([
    ["cut short", "{"],
    ["with no day", JSON.stringify({ ...version3, version: 1 })],
    ["with no figures", JSON.stringify({ version: 1, day: day(0) })],
  ])("that are %s are passed over", (_name, text) => {
    const computer = newComputer();
    computer.device.write("result:bad", text);
    expect([win(computer, day(0)), playedOn(computer)]).toEqual(["saved", 1]);
  });

  test("are not left behind where the statistics cannot take them", () => {
    const newer = computerWith({ version: 99 });
    const full = newComputer();
    const { write } = full.device;
    full.device.write = (key, text) => key !== "statistics" && write(key, text);
    expect([win(newer, day(0)), newer.device.keys()]).toEqual(["newer", ["statistics"]]);
    expect([win(full, day(0)), full.device.keys()]).toEqual(["refused", []]);
  });

  test("go with statistics that are set aside, so that counting starts again from the next game", () => {
    const computer = newComputer();
    win(computer, day(0));
    computer.device.write("statistics", "{");
    expect([loadStatistics(computer.device), win(computer, day(0)), playedOn(computer)]).toEqual([
      { id: "", tallies: {}, imported: {}, runs: [], bestStreak: 0, marks: {} },
      "setAside",
      1,
    ]);
  });
});

describe("stored statistics", () => {
  test("of version 1 migrate whole, and a best streak above the latest is kept", () => {
    const { tallies, streak } = version1.statistics.stored;
    const computer = computerWith({ version: 1, tallies, streak: { ...streak, best: 9 } });
    win(computer, "2026-12-03");
    expect(JSON.parse(computer.device.read("statistics"))).toMatchObject({
      version: 4,
      tallies,
      runs: [["2026-11-30", "2026-12-03"]],
      bestStreak: 9,
    });
  });

  test.each([
    [undefined, { runs: [], bestStreak: 0 }],
    [
      { lastDate: day(0), length: 0, best: 2 },
      { runs: [], bestStreak: 2 },
    ],
    [
      { lastDate: day(0), length: 1, best: 2 },
      { runs: [[day(0), day(0)]], bestStreak: 2 },
    ],
    [{ lastDate: day(0), length: 1e9, best: 2 }, undefined],
    [{ lastDate: day(0), length: -1, best: 2 }, undefined],
    [{ lastDate: "soon", length: 1, best: 2 }, undefined],
    [null, undefined],
  ])("of version 1 with the streak %j open as %j", (streak, expected) => {
    const { device } = computerWith({ version: 1, tallies: {}, streak });
    expect(statisticsSlot(device).load()).toEqual(expected && { ...NO_STATISTICS, counted: [], ...expected });
  });

  test.each([version2.stored, version3])("of version $version open whole", (stored) => {
    const { version: _, format: __, ...figures } = stored;
    expect(loadStatistics(computerWith(stored).device)).toEqual({ id: "", imported: {}, ...figures });
  });

  test("of version 4 open whole, with a result that they had missed", () => {
    const entries = Object.entries(version4.localStorage).map(([key, text]) => [
      key.replace("mystere:", ""),
      text,
    ]);
    const statistics = loadStatistics(memoryStore(Object.fromEntries(entries)));
    expect(statistics).toMatchObject(version4.opensAs);
  });

  test("that an import had left with more wins than games are mended, so that their copy is accepted", () => {
    const computer = computerWith({ ...version3, tallies: { [NAME]: { played: 1, wins: [1, 1] } } });
    expect(makeCopy(computer.browser()).tallies[NAME].played).toBe(2);
  });

  test.each([
    { id: 7 },
    { tallies: { [NAME]: { played: 1, wins: [1, "1"] } } },
    { tallies: { [NAME]: { played: 1, wins: [], coach: 3 } } },
    { imported: { good: {}, bad: [] } },
    {
      runs: [
        [day(0), day(0)],
        [day(1), day(0)],
      ],
    },
    { runs: [[day(0), "tomorrow"]] },
    { runs: [[day(0), day(1), day(2)]] },
    { runs: ["ab"] },
    { runs: {} },
    { bestStreak: -1 },
    { marks: { [day(0)]: { [NAME]: "2" } } },
    { version: 4 },
    { version: 4, counted: [], id: 7 },
  ])("with %j are damaged", (change) => {
    expect(statisticsSlot(computerWith({ ...version3, ...change }).device).problem()).toBe("damaged");
  });
});

describe("copies", () => {
  test("carried between three devices in any order count each game once, and no figure shrinks", () => {
    const device = fc.nat(2);
    const step = fc.oneof(
      fc.record({ on: device, rank: fc.nat(9) }),
      fc.record({ on: device, from: device }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
        const devices = [0, 1, 2].map((rank) => ({ computer: newComputer(day(rank)), games: new Set() }));
        for (const { computer } of devices) computer.date = day(9);
        for (const [index, { on, rank, from }] of steps.entries()) {
          const { computer, games } = devices[on];
          const before = loadStatistics(computer.device);
          if (from === undefined) {
            win(computer, day(rank), day(9));
            games.add(index);
          } else {
            const copy = makeCopy(devices[from].computer.browser());
            addCopy(copy, computer.browser());
            const once = computer.device.read("statistics");
            addCopy(copy, computer.browser());
            expect(computer.device.read("statistics"), "importing twice changes nothing").toBe(once);
            for (const game of devices[from].games) games.add(game);
            expect(loadStatistics(computer.device).marks).toMatchObject(copy.marks);
          }
          expect(playedOn(computer)).toBe(games.size);
          for (const of of [currentStreak, longestStreak])
            expect(of(loadStatistics(computer.device), day(9))).toBeGreaterThanOrEqual(of(before, day(9)));
        }
      }),
    );
  });

  test("keep the device's own score of a daily, and bring their best streak and the coach's counts", () => {
    const computer = newComputer();
    win(computer, day(0));
    const tallies = { [NAME]: { played: 1, wins: [], coach: [0, 0, 1] } };
    const marks = { [day(0)]: { [NAME]: 0, "number/facile": 4 } };
    addCopy({ ...NO_STATISTICS, id: "phone", tallies, marks, bestStreak: 8 }, computer.browser());
    const statistics = loadStatistics(computer.device);
    expect(statistics).toMatchObject({
      marks: { [day(0)]: { [NAME]: 2, "number/facile": 4 } },
      bestStreak: 8,
    });
    expect(talliesOf(statistics)[NAME]).toMatchObject({ played: 2, coach: [0, 0, 1] });
  });

  test("of a device that has no game yet give it its id", () => {
    const computer = newComputer();
    const { id } = makeCopy(computer.browser());
    expect([id.length > 0, makeCopy(computer.browser()).id]).toEqual([true, id]);
  });

  /** A win on every other day, from the latest, after a first run of three days. */
  function copyOfYears(count) {
    const days = Array.from({ length: count }, (_, rank) => day(-2 * rank));
    const runs = [...days.map((date) => [date, date]), [day(-2 * count - 2), day(-2 * count)]];
    return { ...NO_STATISTICS, id: "old", runs, marks: Object.fromEntries(days.map((date) => [date, {}])) };
  }

  test("of many years keep the latest 1,100 days, and the best streak of all", () => {
    const computer = newComputer();
    addCopy(copyOfYears(3000), computer.browser());
    const { runs, marks, bestStreak } = loadStatistics(computer.device);
    const days = Object.keys(marks);
    expect([runs.length, runs.at(-1)[0], days.length, days.at(-1), bestStreak]).toEqual([
      1100,
      day(0),
      1100,
      day(0),
      3,
    ]);
  });

  test("take work in step with their size", () => {
    const datesRead = (copy) => {
      const parse = vi.spyOn(Date, "parse");
      addCopy(copy, newComputer().browser());
      const times = parse.mock.calls.length;
      parse.mockRestore();
      return times;
    };
    expect(datesRead(copyOfYears(600)) / datesRead(copyOfYears(200))).toBeCloseTo(3, 1);
  });
});

describe("tallies", () => {
  test.each([
    [0, -1],
    [1, 0],
    [13, 12],
    [40, 12],
  ])("a game of %i tries is the win of rank %i", (tries, rank) => {
    const { played, wins } = tallyOfOneGame(tries);
    expect([played, wins.length, wins.indexOf(1), wins.lastIndexOf(1)]).toEqual([1, 13, rank, rank]);
  });

  test.each([
    [3, 4, [1, 0, 0]],
    [4, 4, [0, 1, 0]],
    [5, 4, [0, 0, 1]],
    [9, 0, [1, 0, 0]],
    [0, 0, [0, 1, 0]],
    [0, 9, [0, 0, 1]],
  ])("%i tries against the coach's %i count as %j", (player, coach, counts) => {
    expect(tallyAgainstCoach(player, coach)).toEqual({ played: 0, wins: [], coach: counts });
  });

  test.each([
    [[], undefined],
    [[1, 0, 2], 2.3],
    [[...Array(11).fill(0), 1], 12],
    [[1, ...Array(11).fill(0), 1], undefined],
  ])("the wins %j average %j tries", (wins, average) => {
    expect(averageOf({ played: 9, wins })).toBe(average);
  });

  test.each([
    [undefined, undefined],
    [{ played: 3, wins: [0, 0, 0] }, undefined],
    [{ played: 3, wins: [1, 0, 2] }, 1],
    [{ played: 9, wins: [0, 0, 1, 5, 3] }, 3],
  ])("the best of %j is %j tries", (tally, best) => {
    expect(bestOf(tally)).toBe(best);
  });

  test("a best in the last counter may be a longer win, and says so", () => {
    expect([1, 12, 13].map(formatBest)).toEqual(["1", "12", "13+"]);
  });
});

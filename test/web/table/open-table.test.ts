import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadStatistics } from "../../../web/saves/device-statistics.ts";
import { unsentDrafts } from "../../../web/table/model.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer, openTab as openTabAt, pause } from "../stand-ins.ts";

const SETUP = setupOf("number", undefined, { max: 1000, tries: 4 });
const SECRET = 1000;
const TARGET = { kind: "challenge", challenge: "a.b" };

/** `owed` is all that the tab's player has sent since the game began. */
const openTab = (computer) => Object.assign(openTabAt(computer, TARGET, SETUP, SECRET), { owed: [] });

let lastNumber = 0;

function enter(tab, guess) {
  const table = tab.table.current();
  if (table.phase === "offered" || table.phase === "over") return;
  // A row that has come back is sent again. Otherwise the player types a new one, never seen before.
  if (!(table.game ?? table.input).drafts[0]) {
    tab.owed.push(guess);
    tab.table.dispatch({ type: "write", draft: String(guess) });
  }
  tab.table.dispatch({ type: "submit" });
}

const ACTIONS = {
  miss: (tab) => enter(tab, (lastNumber++ % 999) + 1),
  win: (tab) => !tab.owed.includes(SECRET) && enter(tab, SECRET),
  enterAgain: (tab) => tab.table.dispatch({ type: "submit" }),
  reply: (tab) => tab.server.waiting.shift()?.reply(),
  replyToLatest: (tab) => tab.server.waiting.pop()?.reply(),
  fail: (tab) => tab.server.waiting.shift()?.fail(),
  reload: (tab) => tab.open("reload"),
  resume: (tab) => tab.table.dispatch({ type: "resume" }),
  restart(tab) {
    const { phase } = tab.table.current();
    if (phase !== "starting" && phase !== "failed") tab.owed = [];
    tab.table.dispatch({ type: "start" });
  },
};

const WEIGHTS = {
  miss: 6,
  win: 1,
  enterAgain: 1,
  reply: 8,
  replyToLatest: 2,
  fail: 2,
  reload: 2,
  resume: 2,
  restart: 1,
};
const anyAction = fc.constantFrom(
  ...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name)),
);

const nonceOf = ({ game }) => game && JSON.parse(game.view.token).nonce;

/** A device has one replay of a secret. When one tab starts it again, its rows go from the other too. */
function followOtherTabsRestart(tab, before) {
  const after = tab.table.current();
  if (!before.game?.isReplay || !after.game?.isReplay || nonceOf(before) === nonceOf(after)) return;
  tab.owed = tab.owed.filter((guess) => !before.game.view.history.some((row) => row.guess === guess));
}

function expectNothingLostOrDoubled(tab) {
  const table = tab.table.current();
  const counted = table.game?.view.history.map(({ guess }) => guess) ?? [];
  expect(new Set(counted).size, "no guess is counted twice").toBe(counted.length);
  // Once the game is over, here or in the other tab, what was still unsent has no game to go to.
  const isOver = (table.game?.view.status ?? "playing") !== "playing";
  if (isOver) tab.owed = [];
  if (isOver || table.phase === "offered") return;
  // The record also holds the other tab's guesses.
  const own = [...counted, ...unsentDrafts(table).map(Number)].filter((guess) => tab.owed.includes(guess));
  expect(own, "every guess is counted or on the board, in order").toEqual(tab.owed);
}

test("in any order of input, replies, failures, reloads and a second tab, no guess is lost or sent twice, and a result stays", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), anyAction), { minLength: 20, maxLength: 70 }),
      async (steps) => {
        const computer = newComputer();
        const { device } = computer;
        const tabs = [];
        let result: string | undefined;
        for (const [rank, action] of steps) {
          tabs[rank] ??= openTab(computer);
          const tab = tabs[rank];
          const [before, waiting] = [tab.table.current(), tab.server.waiting.length];
          ACTIONS[action](tab);
          await pause();

          followOtherTabsRestart(tab, before);
          expectNothingLostOrDoubled(tab);
          const hasSameRows = before.game?.view.token === tab.table.current().game?.view.token;
          if (before.phase === "sending" && hasSameRows && ["miss", "win", "enterAgain"].includes(action)) {
            expect(tab.server.waiting, "one request at a time").toHaveLength(waiting);
          }
          const record = JSON.parse(device.read("remembered:challenge=a.b") ?? "null");
          const isFinished = (record?.view.status ?? "playing") !== "playing";
          // The coach's score comes later.
          const kept = JSON.stringify({ ...record, coach: undefined });
          if (isFinished) result ??= kept;
          if (result) expect(kept, "a finished result stays").toBe(result);
          expect(loadStatistics(device).tallies["number/custom"]?.played ?? 0, "it counts once").toBe(
            Number(isFinished && !record.isReplay),
          );
          outcomes.add(`${tab.table.current().phase}${tab.table.current().game?.isReplay ? " replay" : ""}`);
        }
      },
    ),
    { numRuns: 400 },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(["starting", "failed", "offered", "playing", "sending", "over", "over replay"]),
  );
});

const ORDINARY = { kind: "ordinary", setup: SETUP };
const HARD_PUZZLE = { ...ORDINARY, isPuzzle: true, level: "difficile" };

/** A tab whose solver gives these levels in turn, and then fails. */
function drawing(levels, target = HARD_PUZZLE) {
  const graded = [];
  const grade = async ({ token }) => levels[graded.push(token) - 1];
  return { graded, tab: openTabAt(newComputer(), target, SETUP, SECRET, { grade }) };
}

test.each([
  ["the third has it", ["moyenne", "facile", "difficile"], 3],
  ["none has it", Array(50).fill("facile"), 40],
  ["the solver fails", [], 1],
  ["no level was chosen", ["facile"], 1, { ...ORDINARY, isPuzzle: true }],
])(
  "puzzles are drawn for a level until one fits, or it is no use: %s",
  async (_, levels, draws, target = HARD_PUZZLE) => {
    const { tab } = drawing(levels, target);
    let replies = 0;
    for (; tab.server.waiting.length > 0; replies++) {
      expect(tab.table.current().phase).toBe("starting");
      tab.server.waiting.shift().reply();
      await pause();
    }
    expect([replies, tab.table.current().phase]).toEqual([draws, "playing"]);
  },
);

test("when a later draw fails, the puzzle in hand is played", async () => {
  const { tab, graded } = drawing(["facile", "moyenne"]);
  for (const outcome of ["reply", "reply", "fail"]) {
    tab.server.waiting.shift()[outcome]();
    await pause();
  }
  expect(tab.table.current()).toMatchObject({ phase: "playing", game: { view: { token: graded[1] } } });
});

test("when the first draw fails, there is nothing to grade", async () => {
  const { tab, graded } = drawing(["facile"]);
  tab.server.waiting.shift().fail();
  await pause();
  expect([tab.table.current().phase, graded]).toEqual(["failed", []]);
});

test.each([
  [ORDINARY, { game: "number", rules: SETUP.rules }],
  [HARD_PUZZLE, { game: "number", rules: SETUP.rules, puzzle: true }],
  [
    { kind: "daily", setup: SETUP, date: "today" },
    { game: "number", rules: SETUP.rules, daily: "2026-12-01" },
  ],
  [
    { kind: "daily", setup: SETUP, date: "2026-01-02" },
    { game: "number", rules: SETUP.rules, daily: "2026-01-02" },
  ],
  [TARGET, { challenge: "a.b" }],
  [
    { kind: "rounds", classCode: "K7P4QX", setup: SETUP },
    { classCode: "K7P4QX", round: 1 },
  ],
])("the server is asked for the game that the address names (%#)", (target, body) => {
  const { server } = openTabAt(newComputer(), target, SETUP, SECRET);
  expect(server.waiting).toEqual([expect.objectContaining({ route: "games", body })]);
});

test("a game that could not start yesterday starts as today's", async () => {
  const computer = newComputer("2026-12-01");
  const tab = openTabAt(computer, { kind: "daily", setup: SETUP, date: "today" }, SETUP, SECRET);
  tab.server.waiting.shift().fail();
  computer.date = "2026-12-02";
  await tab.press("start");
  expect(tab.table.target().date).toBe("2026-12-02");
});

test("typing while a game starts, even past midnight, leaves it the game that was asked for", async () => {
  const computer = newComputer("2026-12-01");
  const tab = openTabAt(computer, { kind: "daily", setup: SETUP, date: "today" }, SETUP, SECRET);
  computer.date = "2026-12-02";
  await tab.send(7).settle();
  expect(tab.table.target().date).toBe("2026-12-01");
});

test("guesses that are typed ahead go one at a time, and each goes once", async () => {
  const tab = (await openTabAt(newComputer(), ORDINARY, SETUP, SECRET).settle()).send(7).send(8);
  const onTheirWay = () => tab.server.waiting.map(({ body }) => body.guess);
  expect(onTheirWay()).toEqual([7]);
  tab.server.waiting.shift().reply();
  await pause();
  expect(onTheirWay()).toEqual([8]);
});

test("the host page hears of each guess and of the end, and never of the secret", async () => {
  const heard = [];
  const announce = (...message) => heard.push(message);
  const tab = await openTabAt(newComputer(), TARGET, SETUP, SECRET, { announce }).play(7, SECRET);
  await (await tab.press("start")).play(SECRET);
  await tab.open("link", ORDINARY).press("giveUp");
  const won = { guess: SECRET, clue: "bravo", outOfBounds: false };
  expect(heard).toEqual([
    ["guess", { game: "number", entry: { guess: 7, clue: "trop petit", outOfBounds: false }, triesLeft: 3 }],
    ["guess", { game: "number", entry: won, triesLeft: 2 }],
    ["end", { game: "number", status: "won", guesses: 2 }],
    ["guess", { game: "number", entry: won, triesLeft: 3 }],
    ["end", { game: "number", status: "won", guesses: 1, replay: true }],
    ["end", { game: "number", status: "lost", guesses: 0 }],
  ]);
});

test("a screen is told of each change, and of nothing else", async () => {
  const tab = await openTabAt(newComputer(), ORDINARY, SETUP, SECRET).settle();
  const phases = [];
  tab.table.watch(() => phases.push(tab.table.current().phase));
  await (await tab.press("resume")).play(7);
  expect(phases).toEqual(["playing", "sending", "playing"]);
});

test("a closed table takes no reply and no input", async () => {
  const computer = newComputer();
  const tab = (await openTabAt(computer, ORDINARY, SETUP, SECRET).settle()).send(SECRET);
  tab.table.close();
  await tab.press("start");
  expect([tab.table.current().phase, computer.device.keys()]).toEqual(["sending", []]);
});

describe("the coach", () => {
  /** Each game of the coach goes on until a test ends it. */
  function withSlowCoach(target = ORDINARY) {
    const games = [];
    const playAgainst = (_view, signal) => new Promise((end) => games.push({ signal, end }));
    const tab = openTabAt(newComputer(), target, SETUP, SECRET, { playAgainst });
    return { tab, games, running: () => games.filter(({ signal }) => !signal.aborted).length };
  }

  test("works on one game at a time, and on none once the player has left", async () => {
    const { tab, games, running } = withSlowCoach();
    for (let times = 0; times < 4; times++) await (await tab.press("start")).press("giveUp");
    expect([games.length, running()]).toEqual([4, 1]);
    tab.table.close();
    expect(running()).toBe(0);
  });

  test("gives its count to the ending, and is not asked again after a reload", async () => {
    const { tab, games } = withSlowCoach();
    await tab.play(SECRET);
    games[0].end({ tries: 3 });
    await pause();
    expect(tab.table.current().game.coach).toEqual({ tries: 3 });
    expect([tab.open("reload").table.current().game.coach, games.length]).toEqual([{ tries: 3 }, 1]);
  });

  test("is asked again after a reload, if it failed", async () => {
    const { tab, games } = withSlowCoach();
    await tab.play(SECRET);
    games[0].end(undefined);
    await pause();
    tab.open("reload");
    expect(games).toHaveLength(2);
  });

  test("never gives one game's count to the next", async () => {
    const { tab, games } = withSlowCoach();
    await (await (await tab.play(SECRET)).press("start")).play(SECRET);
    games[0].end({ tries: 3 });
    await pause();
    expect(tab.table.current().game.coach).toBeUndefined();
  });

  test("does not play a puzzle", async () => {
    const { tab, games } = withSlowCoach({ ...ORDINARY, isPuzzle: true });
    await tab.play(SECRET);
    expect([tab.table.current().phase, games]).toEqual(["over", []]);
  });
});

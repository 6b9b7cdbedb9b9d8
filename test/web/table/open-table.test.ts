import fc from "fast-check";
import { expect, test } from "vitest";
import { loadStatistics } from "../../../web/saves/statistics.ts";
import { unsentDrafts } from "../../../web/table/model.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer, openTab as openTabAt } from "../stand-ins.ts";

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
          await Promise.resolve();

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

test.each([
  ["the third has it", ["moyenne", "facile", "difficile"], 3],
  ["none has it", Array(50).fill("facile"), 40],
  ["the solver fails", [], 1],
])("puzzles are drawn for a level until one fits, or it is no use: %s", async (_, levels, draws) => {
  const target = { kind: "ordinary", setup: SETUP, isPuzzle: true, level: "difficile" };
  const tab = openTabAt(newComputer(), target, SETUP, SECRET);
  const graded = [];
  tab.services.grade = async ({ token }) =>
    levels[graded.push(token) - 1] ?? Promise.reject(new Error("no worker"));
  let replies = 0;
  for (; tab.server.waiting.length > 0; replies++) {
    expect(tab.table.current().phase).toBe("starting");
    tab.server.waiting.shift().reply();
    await new Promise(setImmediate);
  }
  expect([replies, tab.table.current().phase]).toEqual([draws, "playing"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { recall } from "../../../web/saves/remembered.ts";
import { loadStatistics } from "../../../web/saves/statistics.ts";
import { unsentDrafts } from "../../../web/table/model.ts";
import { openTable } from "../../../web/table/open-table.ts";
import { setupOf } from "../../support/setups.ts";
import { memoryStore, slowServer } from "../stand-ins.ts";

const SETUP = setupOf("number", undefined, { max: 1000, tries: 4 });
const SECRET = 1000;
const TARGET = { kind: "challenge", challenge: "a.b" };

/** One tab of a browser, and all that its player has sent since the game began. */
function openTab(device) {
  const server = slowServer(SETUP, SECRET);
  const services = { device, tab: memoryStore(), post: server.post, announce() {} };
  const open = (how) => openTable({ target: TARGET, setup: SETUP, how, mayWarn: true }, services);
  const tab = {
    server,
    table: open("link"),
    owed: [],
    reload() {
      tab.table.close();
      tab.table = open("restored");
    },
  };
  return tab;
}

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
  reload: (tab) => tab.reload(),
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

function expectNothingLostOrDoubled(tab, action) {
  const table = tab.table.current();
  const counted = table.game?.view.history.map(({ guess }) => guess) ?? [];
  expect(new Set(counted).size, "no guess is counted twice").toBe(counted.length);
  // Once the game is over, here or in the other tab, what was still unsent has no game to go to.
  const isOver = (table.game?.view.status ?? "playing") !== "playing";
  if (isOver) tab.owed = [];
  if (isOver || table.phase === "offered") return;
  // A game resumed from the device brings the other tab's guesses with it.
  if (action === "resume") tab.owed = [...counted, ...tab.owed.filter((guess) => !counted.includes(guess))];
  expect([...counted, ...unsentDrafts(table).map(Number)], "every guess is counted or on the board").toEqual(
    tab.owed,
  );
}

test("in any order of input, replies, failures, reloads and a second tab, no guess is lost or sent twice, and a result stays", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), anyAction), { minLength: 20, maxLength: 70 }),
      async (steps) => {
        const device = memoryStore();
        const tabs = [];
        let result: string | undefined;
        for (const [rank, action] of steps) {
          tabs[rank] ??= openTab(device);
          const tab = tabs[rank];
          const [before, waiting] = [tab.table.current(), tab.server.waiting.length];
          ACTIONS[action](tab);
          await Promise.resolve();

          expectNothingLostOrDoubled(tab, action);
          if (before.phase === "sending" && ["miss", "win", "enterAgain"].includes(action)) {
            expect(tab.server.waiting, "one request at a time").toHaveLength(waiting);
          }
          const isFinished = (recall(device, TARGET)?.view.status ?? "playing") !== "playing";
          if (isFinished) result ??= device.read("remembered:challenge=a.b");
          if (result) expect(device.read("remembered:challenge=a.b"), "a finished result stays").toBe(result);
          expect(loadStatistics(device).tallies["number/custom"]?.played ?? 0, "it counts once").toBe(
            Number(isFinished),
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

test("a tab that another has overtaken cannot record a shorter win", async () => {
  const device = memoryStore();
  async function act(tab, ...actions) {
    for (const action of actions) {
      ACTIONS[action](tab);
      await Promise.resolve();
    }
  }
  const first = openTab(device);
  await act(first, "reply", "miss", "reply");
  await act(openTab(device), "resume", "miss", "reply", "miss", "reply");
  await act(first, "win", "reply");
  expect(first.table.current()).toMatchObject({ phase: "over", game: { isReplay: true } });
  expect(loadStatistics(device).tallies).toEqual({});
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadStatistics } from "../../../web/saves/statistics.ts";
import { modeOf } from "../../../web/table/modes.ts";
import {
  latestUnfinished,
  markAsSeen,
  progressIn,
  startSeriesAgain,
  takeUp,
} from "../../../web/table/save-policy.ts";
import { addDays } from "../../../worker/core/calendar.ts";
import { setupOf } from "../../support/setups.ts";
import { newComputer, openTab } from "../stand-ins.ts";

const setup = setupOf("number");
const SECRET = 100;
const TARGETS = {
  ordinary: { kind: "ordinary", setup },
  puzzle: { kind: "ordinary", setup, isPuzzle: true },
  daily: { kind: "daily", setup, date: "today" },
  dailyPuzzle: { kind: "daily", setup, date: "today", isPuzzle: true },
  challenge: { kind: "challenge", challenge: "a.b" },
  round: { kind: "round", classCode: "K7P4QX", round: 1, setup },
};

const open = (computer, target) => openTab(computer, TARGETS[target] ?? target, setup, SECRET);
const guessesOf = ({ view }) => view.history.slice(view.given).map(({ guess }) => guess);
const shownIn = ({ table }) => {
  const { phase, game } = table.current();
  return phase === "offered" || !game ? phase : `${guessesOf(game)}${game.isReplay ? " replay" : ""}`;
};
const playedOn = ({ device }) =>
  Object.values(loadStatistics(device).tallies).reduce((sum, { played }) => sum + played, 0);
const press = async (tab, type) => {
  tab.table.dispatch({ type });
  return tab.settle();
};

describe("one record", () => {
  test("a tab takes in another's row before it sends its own, and the win counts", async () => {
    const computer = newComputer();
    const first = await open(computer, "daily").settle();
    await open(computer, "daily").play(7);
    expect([shownIn(await first.play(SECRET)), playedOn(computer)]).toEqual(["7,100", 1]);
  });

  test("a reply that another tab has overtaken is never shown: the guess is sent again", async () => {
    const computer = newComputer();
    const slow = await open(computer, "challenge").settle();
    for (const event of [{ type: "write", draft: "100" }, { type: "submit" }]) slow.table.dispatch(event);
    await open(computer, "challenge").play(7, 8);
    expect([shownIn(await slow.settle()), playedOn(computer)]).toEqual(["7,8,100", 1]);
  });

  test("a replay's first clue spoils the record that is under way", async () => {
    const computer = newComputer();
    const tab = await open(computer, "challenge").play(7);
    await (await press(open(computer, "challenge"), "start")).play(50);
    await tab.play(SECRET);
    expect([shownIn(tab), playedOn(computer)]).toEqual(["7,100 replay", 0]);
  });

  test.each([
    ["an unfinished game", [7], [50], "50 replay"],
    ["an unfinished game, once it is over", [7], [SECRET], "100 replay"],
    ["a result, until it ends", [7, SECRET], [50], "50 replay"],
    ["no result once it has ended", [7, SECRET], [SECRET], "7,100"],
  ])("a replay outlives its tab, in front of %s", async (_name, first, again, expected) => {
    const computer = newComputer();
    await (await press(await open(computer, "challenge").play(...first), "start")).play(...again);
    expect(shownIn(await press(open(computer, "challenge"), "resume"))).toBe(expected);
  });

  test("a replay that shows nothing spoils nothing", async () => {
    const computer = newComputer();
    const tab = await press(await open(computer, "challenge").play(7), "start");
    await (await press(tab.open("link"), "resume")).play(SECRET);
    expect(playedOn(computer)).toBe(1);
  });

  test.each([
    ["lost", (tab) => tab.play(7)],
    ["hinted", (tab) => tab.table.dispatch({ type: "hinted", step: 1 })],
  ])("a puzzle whose replay was %s no longer counts", async (_name, learn) => {
    const computer = newComputer();
    const tab = await open(computer, "dailyPuzzle").settle();
    await learn(await press(open(computer, "dailyPuzzle"), "start"));
    expect([shownIn(await tab.play(SECRET)), playedOn(computer)]).toEqual(["100 replay", 0]);
  });

  test("a secret that the device knows is a replay from the start", async () => {
    const computer = newComputer();
    markAsSeen(TARGETS.challenge, computer.browser());
    expect([shownIn(await open(computer, "challenge").play(SECRET)), playedOn(computer)]).toEqual([
      "100 replay",
      0,
    ]);
  });

  test("a game that the server no longer knows starts again as a replay", async () => {
    const tab = await open(newComputer(), "challenge").play(7);
    for (const event of [{ type: "write", draft: "8" }, { type: "submit" }]) tab.table.dispatch(event);
    tab.server.waiting.shift().fail({ kind: "problem", code: "invalid_token" });
    await Promise.resolve();
    expect(shownIn(await tab.settle())).toBe(" replay");
  });

  test("a secret whose record made room for later ones is still known", async () => {
    const computer = newComputer();
    for (let rank = 0; rank <= 100; rank++)
      await open(computer, { kind: "challenge", challenge: `c${rank}` }).play(SECRET);
    expect(shownIn(await open(computer, { kind: "challenge", challenge: "c0" }).settle())).toBe(" replay");
  });

  test("with storage blocked, the tab stands in for the device", async () => {
    const computer = newComputer();
    computer.device = { read: () => undefined, write: () => false, keys: () => undefined };
    const tab = await open(computer, "challenge").play(7);
    expect([shownIn(tab.open("reload")), shownIn(tab.open("return"))]).toEqual(["7", "offered"]);
  });
});

test.each([
  ["ordinary", [7], "link", "7"],
  ["ordinary", [7], "return", "7"],
  ["ordinary", [SECRET], "reload", "100"],
  ["ordinary", [SECRET], "link", "starting"],
  ["challenge", [], "reload", "starting"],
  ["challenge", [7], "reload", "7"],
  ["challenge", [7], "link", "offered"],
  ["challenge", [7], "return", "offered"],
  ["challenge", [SECRET], "reload", "offered"],
  ["dailyPuzzle", [], "link", ""],
  ["round", [7], "request", "7"],
])("%s, after %j and a %s, shows %j", async (target, guesses, arrival, expected) => {
  const tab = await open(newComputer(), target).play(...guesses);
  expect(shownIn(tab.open(arrival))).toBe(expected);
});

test.each([
  ["reload", ["42"]],
  ["return", []],
])("after a %s, the answer that was typed into a shared puzzle is %j", async (arrival, drafts) => {
  const tab = await open(newComputer(), "dailyPuzzle").settle();
  tab.table.dispatch({ type: "write", draft: "42" });
  expect(tab.open(arrival).table.current().game.drafts).toEqual(drafts);
});

test("the coach's score counts once, with no hint, even if the player has gone on", async () => {
  const computer = newComputer();
  const tab = await open(computer, "ordinary").play(SECRET);
  await (await press(tab.open("reload"), "start")).play(7, SECRET);
  await (await press(tab, "start")).play(7, 8, SECRET);
  (await press(tab, "start")).table.dispatch({ type: "hinted", step: 1 });
  await tab.play(SECRET);
  await (await press(await open(computer, "challenge").play(SECRET), "start")).play(SECRET);
  expect(loadStatistics(computer.device).tallies["number/classique"]).toMatchObject({
    played: 5,
    coach: [2, 1, 1],
  });
});

test("giving up trails the coach, even where the coach loses too", async () => {
  const computer = newComputer();
  const tab = await open(computer, "ordinary").settle();
  tab.services.playAgainst = async () => ({ tries: 0 });
  await press(tab, "giveUp");
  expect(loadStatistics(computer.device).tallies["number/classique"].coach).toEqual([0, 0, 1]);
});

test("a reload of an offer is still an offer", async () => {
  const tab = await open(newComputer(), "challenge").play(7);
  expect(shownIn(tab.open("link").open("reload"))).toBe("offered");
});

test.each([
  [1, "reload", "7"],
  [1, "link", "starting"],
  [3, "reload", "starting"],
])("%i days later, a %s of a daily shows %j", async (days, arrival, expected) => {
  const computer = newComputer();
  const tab = await open(computer, "daily").play(7);
  computer.date = addDays(computer.date, days);
  expect(shownIn(tab.open(arrival))).toBe(expected);
});

test.each([
  ["begun and won on its day", 0, 0, true],
  ["begun on its day, and won on the next", 0, 1, true],
  ["begun on its day, and won two days later", 0, 2, false],
  ["opened on its day, but begun on the next", 1, 1, false],
  ["opened on its day, and played three days later", 3, 3, false],
])("a daily that is %s joins the streak: %s", async (_name, begun, won, joins) => {
  const computer = newComputer("2026-12-01");
  const tab = await open(computer, { ...TARGETS.daily, date: "2026-12-01" }).settle();
  computer.date = addDays("2026-12-01", begun);
  await tab.play(7);
  computer.date = addDays("2026-12-01", won);
  await tab.play(SECRET);
  expect([playedOn(computer), loadStatistics(computer.device).runs.length]).toEqual([1, Number(joins)]);
});

test("the latest unfinished ordinary game outlives its tab, unless it was started again", async () => {
  const computer = newComputer();
  const unfinished = () => latestUnfinished(computer.browser());
  await open(computer, "ordinary").play(7);
  const other = { kind: "ordinary", setup: setupOf("number", "facile") };
  await press(await open(computer, other).play(8), "start");
  expect(guessesOf(unfinished().record)).toEqual([7]);
  for (let games = 0; games < 25; games++) await open(computer, other).play(SECRET);
  await open(computer, "daily").play(9);
  const tab = open(computer, "ordinary");
  takeUp(unfinished().name, tab.services);
  expect(shownIn(await tab.open("link").play(SECRET))).toBe("7,100");
  expect([unfinished(), playedOn(computer)]).toEqual([undefined, 26]);
});

test("a series goes on from its first round that is not over, or that is damaged", async () => {
  const computer = newComputer();
  const rounds = [1, 2, 3].map((round) => ({ ...TARGETS.round, round }));
  const progress = () => progressIn(rounds, computer.browser());
  for (const round of rounds) await open(computer, round).play(SECRET);
  expect(progress().rank).toBe(3);
  computer.device.write("remembered:classCode=K7P4QX&round=2", '{"version":1,"vi');
  expect(progress().rank).toBe(1);
  await open(computer, rounds[1]).play(7, SECRET);
  expect(progress().records.map(({ isReplay }) => isReplay)).toEqual([false, true, false]);
});

describe("in any mix of two tabs, replays, reloads, closed tabs, erasing and midnight", () => {
  let lastMiss = 0;

  function enter({ table }, guess) {
    table.dispatch({ type: "write", draft: `${guess}` });
    table.dispatch({ type: "submit" });
  }

  /** Only what the page offers. Every miss is a new number, so a row says which attempt it came from. */
  const ACTIONS = {
    miss: (tab) => enter(tab, -++lastMiss),
    win: (tab) => enter(tab, SECRET),
    reply: (tab) => tab.server.waiting.shift()?.reply(),
    fail: (tab) => tab.server.waiting.shift()?.fail(),
    hearOtherTab: (tab) => tab.table.catchUp(),
    reload: (tab) => tab.open("reload"),
    back: (tab) => tab.open("return"),
    link: (tab) => tab.open("link"),
    resume: (tab) => tab.table.dispatch({ type: "resume" }),
    restart(tab, { secrets }) {
      const { game, phase } = tab.table.current();
      if (!game || (guessesOf(game).length === 0 && phase !== "over")) return;
      if (tab.asked.kind !== "round") return tab.table.dispatch({ type: "start" });
      // The round's record goes, so all that it showed is now outside any record.
      for (const seen of secrets.values()) seen.isKnown = true;
      startSeriesAgain([tab.asked], tab.services);
      tab.open("request");
    },
    closeAndOpen(tab) {
      tab.services.tab.data.clear();
      const unfinished = latestUnfinished(tab.services);
      if (unfinished) takeUp(unfinished.name, tab.services);
      tab.open("link");
    },
    midnight(_tab, { computer }) {
      computer.date = addDays(computer.date, 1);
    },
    erase(_tab, { computer, tabs, secrets }) {
      for (const store of [computer.device, ...tabs.map(({ services }) => services.tab)]) store.data.clear();
      for (const tab of tabs) tab.open("erased");
      secrets.clear();
    },
  };
  const WEIGHTS = { miss: 8, win: 4, reply: 24, hearOtherTab: 2, resume: 4, restart: 3 };
  const anyAction = fc.constantFrom(
    ...Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name)),
  );

  test.each(Object.keys(TARGETS))("%s counts exactly when it is an honest first attempt", async (target) => {
    const endings = new Set();
    const steps = fc.array(fc.tuple(fc.nat(1), anyAction), { minLength: 30, maxLength: 90 });
    const property = fc.asyncProperty(steps, async (actions) => {
      const computer = newComputer();
      const tabs = [open(computer, target), open(computer, target)];
      /** For each secret, all that any screen has shown of it. The policy has no part in this. */
      const secrets = new Map();
      for (const [rank, action] of actions) {
        const tab = tabs[rank];
        const playedBefore = playedOn(computer);
        ACTIONS[action](tab, { computer, tabs, secrets });
        await Promise.resolve();
        const { phase, game } = tab.table.current();
        let counts = false;
        if (game && phase !== "offered") {
          const { about } = JSON.parse(game.view.token);
          const seen = secrets.get(about) ?? { rows: [], isKnown: false, endings: [] };
          if (phase === "over" && !seen.endings.includes(game.view.token)) {
            const isHonest = !seen.isKnown && seen.rows.every((guess) => guessesOf(game).includes(guess));
            expect(game.isReplay, "it is marked unless it is honest").toBe(!isHonest);
            counts = isHonest && modeOf(tab.asked).isCounted;
            endings.add(isHonest);
            seen.endings.push(game.view.token);
          }
          secrets.set(about, {
            ...seen,
            rows: [...seen.rows, ...guessesOf(game)],
            isKnown: seen.isKnown || phase === "over",
          });
        }
        expect(playedOn(computer)).toBe(action === "erase" ? 0 : playedBefore + Number(counts));
      }
    });
    await fc.assert(property, { numRuns: 250 });
    expect([...endings].sort()).toEqual(modeOf(TARGETS[target]).isShared ? [false, true] : [true]);
  });
});

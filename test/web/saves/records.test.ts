import { describe, expect, test } from "vitest";
import { hasLearned, lessonSlot, noteLearned } from "../../../web/saves/lessons.ts";
import { adoptOlderFrameSaves, moveTabGames } from "../../../web/saves/migrations.ts";
import {
  forgetOldest,
  playingSlot,
  recordNames,
  recordSlot,
  restartSlot,
  seenSlot,
} from "../../../web/saves/records.ts";
import { reverseGameSlot } from "../../../web/saves/reverse-game.ts";
import { draftsSlot, readSavedGame, triesOf, wonIn } from "../../../web/saves/saved-game.ts";
import { slotIn } from "../../../web/saves/slot.ts";
import { wereRoundsErased } from "../../../web/table/past-games.ts";
import restart from "../../frozen/restarted-rounds-v1.json";
import { setupOf } from "../../support/setups.ts";
import { memoryStore, newComputer, viewAfter } from "../stand-ins.ts";

const setup = setupOf("number");
const CHALLENGE = { kind: "challenge", challenge: "a.b" };
const view = (...guesses) => viewAfter(setup, 100, guesses);
const storeOf = (entries) =>
  memoryStore(
    Object.fromEntries(
      Object.entries(entries).map(([key, data]) => [key, JSON.stringify({ version: 1, ...data })]),
    ),
  );

describe("a slot", () => {
  const format = [({ name }) => (typeof name === "string" ? { name } : undefined)];

  test.each([
    [undefined, undefined, "saved"],
    ['{"version":1,"name":"a"}', undefined, "saved"],
    ['{"version":1}', "damaged", "setAside"],
    ['{"version":0,"name":"a"}', "damaged", "setAside"],
    ['{"version":"1","name":"a"}', "damaged", "setAside"],
    ['{"version":2}', "newer", "newer"],
  ])("that holds %s has the problem %j, and a save gives %j", (text, problem, saving) => {
    const slot = slotIn(memoryStore(text && { key: text }), "key", format);
    expect([slot.problem(), slot.save({ name: "b" })]).toEqual([problem, saving]);
    expect(slot.load()).toEqual(saving === "newer" ? undefined : { name: "b" });
  });

  test("never writes over damaged data that it could not set aside", () => {
    const store = memoryStore({ key: "{" });
    const full = { ...store, write: (key, text) => key === "key" && store.write(key, text) };
    expect([slotIn(full, "key", format).save({ name: "b" }), store.read("key")]).toEqual(["refused", "{"]);
  });
});

describe("a saved game", () => {
  const own = { isReplay: true, hints: 2, hintStep: 1, notes: "J", coach: { tries: 0, winnable: 31 } };
  const defaults = { isReplay: false, hints: 0, hintStep: 0, notes: "", coach: undefined };

  test.each([
    [own, own],
    [{}, defaults],
    [{ isReplay: 1, hints: -1, hintStep: "1", notes: 4, coach: { tries: "4" } }, defaults],
    [{ coach: { tries: 4, winnable: "all" } }, { ...defaults, coach: { tries: 4 } }],
  ])("stored with %j opens with %j", (stored, opened) => {
    expect(readSavedGame({ view: view(7), ...stored })).toEqual({ view: view(7), ...opened });
  });

  test.each([
    ["a win with no limit", view(7, 100), 2, { used: 2, limit: null }],
    ["a win", viewAfter(setupOf("number", "normal"), 9, [1, 9]), 2, { used: 2, limit: 5 }],
    ["a loss", viewAfter(setupOf("number", "impossible"), 9, [1]), 0, { used: 1, limit: 1 }],
    [
      "a puzzle",
      { ...viewAfter(setupOf("number", "normal"), 9, [1, 2, 3, 4, 9]), given: 4 },
      1,
      { used: 1, limit: 1 },
    ],
  ])("has the score and the tries of %s", (_name, ended, score, tries) => {
    expect([wonIn(ended), triesOf(ended)]).toEqual([score, tries]);
  });

  test.each([
    [["4", "2"], { drafts: ["4", "2"] }],
    [["4", 2], undefined],
    ["42", undefined],
  ])("has the drafts %j read as %j", (drafts, opened) => {
    expect(draftsSlot(storeOf({ "drafts:challenge=a.b": { drafts } }), CHALLENGE).load()).toEqual(opened);
  });
});

describe("records", () => {
  const record = { view: view(7), began: "2026-12-01", savedAt: 5 };

  test.each([
    [{ began: "soon" }, undefined],
    [{ view: {} }, undefined],
    [{ savedAt: "x", isAbandoned: "yes" }, expect.objectContaining({ savedAt: 0, isAbandoned: undefined })],
    [{ isAbandoned: true }, expect.objectContaining({ savedAt: 5, isAbandoned: true })],
  ])("with %j open as %j", (change, opened) => {
    const device = storeOf({ "remembered:challenge=a.b": { ...record, ...change } });
    expect(recordSlot({ target: CHALLENGE }, { device, tab: memoryStore() }).load()).toEqual(opened);
  });

  test("are named from their keys, on the device and in a tab that stands in for it", () => {
    const device = storeOf({
      "remembered:classCode=K7P4QX&round=2": {},
      "remembered:game=number&preset=classique&daily=2099-01-01": {},
      "remembered:game=chess": {},
      "seen:challenge=a.b": {},
    });
    const tab = storeOf({ "played:challenge=a.b#replay": {} });
    expect(recordNames({ device, tab })).toEqual([
      { target: { kind: "round", classCode: "K7P4QX", round: 2, setup: setupOf("mastermind") } },
      { target: { kind: "daily", setup, date: "2099-01-01" } },
      { target: CHALLENGE, id: "replay" },
    ]);
  });

  test("go to the device once it has room again", () => {
    const stores = { device: memoryStore(), tab: storeOf({ "remembered:challenge=a.b": record }) };
    recordSlot({ target: CHALLENGE }, stores).save(record);
    expect([stores.device.keys(), stores.tab.keys()]).toEqual([["remembered:challenge=a.b"], []]);
  });

  test.each([
    ["played:", 20],
    ["remembered:", 100],
    ["seen:", 2000],
    ["restarted:", 100],
  ])("under %s, the latest %i are kept, and one with no date goes first", (start, most) => {
    const ranks = [...Array(most + 1).keys()].map((rank) => (rank * 11) % (most + 1));
    const device = storeOf(Object.fromEntries(ranks.map((rank) => [start + rank, { savedAt: rank + 1 }])));
    device.write(`${start}damaged`, "{");
    const stores = { device, tab: memoryStore() };
    forgetOldest(stores, []);
    const kept = device.keys().filter((key) => key.startsWith(start));
    expect([kept.length, kept.includes(`${start}0`), kept.includes(`${start}damaged`)]).toEqual([
      most,
      false,
      false,
    ]);
    expect(seenSlot("0", stores).load()).toEqual(start === "remembered:" ? { savedAt: 1 } : undefined);
  });

  test("a tab's note of its game keeps only a true date and id", () => {
    expect(playingSlot("q", storeOf({ "playing:q": { date: "soon", id: 4 } })).load()).toEqual({});
  });

  test("frozen rounds that were started again are known to the tab that did it, and to no other", () => {
    const without = (prefix, stored) =>
      memoryStore(
        Object.fromEntries(Object.entries(stored).map(([key, text]) => [key.replace(prefix, ""), text])),
      );
    const device = without("mystere:", restart.localStorage);
    const rounds = { kind: "rounds", classCode: restart.classCode };
    const tabs = [without("mystere:-1:", restart.sessionStorage), memoryStore()];
    expect(tabs.map((tab) => wereRoundsErased(rounds, { device, tab }))).toEqual([false, true]);
    expect(restartSlot(rounds, { device, tab: memoryStore() }).load().savedAt).toBeGreaterThan(0);
  });
});

describe("a game that was kept in its tab", () => {
  function moved(inTab, onDevice = {}, marks = {}) {
    const browser = {
      ...newComputer("2026-12-05").browser(),
      tab: storeOf(inTab),
      device: storeOf(onDevice),
    };
    for (const entry of Object.entries(marks)) browser.tab.write(...entry);
    moveTabGames({ ...browser, newId: () => "new", now: () => 9 });
    const dataIn = ({ data }) => Object.fromEntries([...data].map(([key, text]) => [key, JSON.parse(text)]));
    return { tab: dataIn(browser.tab), device: dataIn(browser.device) };
  }

  test.each([
    ["game=number", {}, ["played:game=number#new"], { date: "2026-12-05", id: "new" }],
    ["daily=today", { began: "2026-12-04" }, ["remembered:daily=2026-12-04"], { date: "2026-12-04" }],
    ["classCode=K7P4QX&round=1", {}, ["remembered:classCode=K7P4QX&round=1"], { date: "2026-12-05" }],
    [
      "challenge=a",
      { isReplay: true },
      ["played:challenge=a#replay", "seen:challenge=a"],
      { date: "2026-12-05", id: "replay" },
    ],
  ])("at %s, with %j, becomes %j", (query, fields, keys, playing) => {
    const { tab, device } = moved({ [`game:${query}`]: { view: view(7), ...fields } });
    expect([Object.keys(device), tab]).toEqual([keys, { [`playing:${query}`]: { version: 1, ...playing } }]);
    expect(Object.values(device).map(({ savedAt }) => savedAt)).toEqual(keys.map(() => 9));
  });

  test("is dropped if it was never begun, and left alone if it cannot be read", () => {
    expect(moved({ "game:a": { view: view() }, "game:b": { view: null } })).toEqual({
      tab: { "game:b": { version: 1, view: null } },
      device: {},
    });
  });

  test.each([
    [[7], [7, 8], [7, 8]],
    [[7, 8], [7], [7, 8]],
    [[7], [8], [7]],
    [[100], [7, 8], [100]],
  ])("meets the device's rows %j with its own %j, which leaves %j", (known, own, left) => {
    const onDevice = { "remembered:challenge=a": { view: view(...known), began: "2026-12-01" } };
    const { device } = moved({ "game:challenge=a": { view: view(...own) } }, onDevice);
    expect(device["remembered:challenge=a"].view).toEqual(view(...left));
  });

  test.each([
    [{}, 0],
    [{ "hint:count": "[7]", "hint:guess": "[]" }, 1],
    [{ "hint:count": "[7]", "hint:guess": "[7]" }, 2],
  ])("with the marks %j has had %i steps of its hint", (marks, hintStep) => {
    const { device } = moved({ "game:challenge=a": { view: view(7) } }, {}, marks);
    expect(device["remembered:challenge=a"].hintStep).toBe(hintStep);
  });
});

test.each([
  [{}, { game: "old" }, { game: "old" }],
  [{ game: "own" }, { game: "old" }, { game: "own" }],
  [{}, { game: "another frame's", since: "1" }, {}],
  [{}, undefined, {}],
])("a nested frame that holds %j, beside older saves %j, ends with %j", (own, older, expected) => {
  const tab = memoryStore(own);
  adoptOlderFrameSaves(tab, older && memoryStore(older));
  expect(Object.fromEntries(tab.data)).toEqual(expected);
});

describe("clues given to the computer", () => {
  const history = [
    { guess: "JJOC", black: 1, white: 2 },
    { guess: "JOCR", black: 2, white: 3 },
  ];
  const slotWith = (stored) =>
    reverseGameSlot(
      storeOf({ "game:game=mastermind&preset=nsi&mode=reverse": stored }),
      setupOf("mastermind"),
    );

  test("that end on an impossible one open without it, and can be saved over", () => {
    const slot = slotWith({ history: [history[0], ...history] });
    expect(slot.load().history).toEqual([history[0], history[0]]);
    slot.save({ history: [history[0]] });
    expect(slot.load().history).toEqual([history[0]]);
  });

  test.each([[{}], [{ history: [history[1], history[0]] }]])("that are damaged do not open: %j", (stored) => {
    expect(slotWith(stored).problem()).toBe("damaged");
  });
});

test("the device remembers each game's lesson apart", () => {
  const device = memoryStore();
  noteLearned("mastermind", device);
  expect([hasLearned("mastermind", device), hasLearned("number", device)]).toEqual([true, false]);
  expect(Object.fromEntries(device.data)).toEqual({ "learned:mastermind": "yes" });
});

test.each([
  [2, { step: 2 }],
  [-1, undefined],
  ["2", undefined],
])("a lesson that was left at step %j opens as %j", (step, opened) => {
  expect(lessonSlot(storeOf({ "lesson:challenge=a.b": { step } }), CHALLENGE).load()).toEqual(opened);
});

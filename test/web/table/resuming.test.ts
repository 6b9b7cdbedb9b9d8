import { expect, test } from "vitest";
import { chooseSave } from "../../../web/table/resuming.ts";
import { setupOf } from "../../support/setups.ts";

const today = "2026-12-04";
const saved = (name, status, guesses, began = today) => ({
  name,
  began,
  hints: 0,
  notes: "",
  view: { status, rules: { tries: 12 }, history: Array(guesses) },
});
const TAB = {
  nothing: undefined,
  untouched: saved("tab", "playing", 0),
  running: saved("tab", "playing", 3),
  overtaken: saved("tab", "playing", 2),
  finished: saved("tab", "won", 2),
  "yesterday's": saved("tab", "playing", 2, "2026-12-03"),
  "an older": saved("tab", "playing", 2, "2026-12-01"),
};

test.each([
  ["ordinary", "nothing", true, "start"],
  ["ordinary", "running", false, "show tab"],
  ["ordinary", "finished", true, "show tab"],
  ["ordinary", "finished", false, "start"],
  ["round", "running", false, "show tab"],
  ["round", "finished", true, "start"],
  ["challenge", "nothing", false, "offer device"],
  ["challenge", "untouched", true, "offer device"],
  ["challenge", "running", true, "show tab"],
  ["challenge", "running", false, "offer tab"],
  ["challenge", "overtaken", false, "offer device"],
  ["challenge", "finished", true, "offer device"],
  ["challenge", "an older", true, "show tab"],
  ["daily", "yesterday's", true, "show tab"],
  ["daily", "yesterday's", false, "offer device"],
  ["daily", "an older", true, "offer device"],
])("%s, with %s game in the tab (restored: %s): %s", (kind, tab, isRestored, expected) => {
  const found = { inTab: TAB[tab], onDevice: saved("device", "won", 3), isRestored, today };
  const { show, offer } = chooseSave(
    { kind, date: "today", challenge: "a.b", setup: setupOf("number") },
    found,
  );
  expect(show ? `show ${show.name}` : offer ? `offer ${offer.name}` : "start").toBe(expected);
});

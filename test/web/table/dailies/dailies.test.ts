import { expect, test, vi } from "vitest";
import { loadStatistics } from "../../../../web/saves/device-statistics.ts";
import { NO_STATISTICS } from "../../../../web/saves/statistics.ts";
import { dailiesOn, isDone, linkTarget, progressOf } from "../../../../web/table/dailies/dailies.ts";
import { secretIsSeen } from "../../../../web/table/save-policy.ts";
import { thisBrowser } from "../../../../web/table/this-browser.ts";
import { formatTarget } from "../../../../worker/core/address.ts";
import { newComputer } from "../../stand-ins.ts";
import { open, SECRET, TARGETS } from "../tabs.ts";

vi.mock("../../../../web/table/this-browser.ts", () => ({ thisBrowser: {} }));

const DAILY = { ...TARGETS.daily, date: "2026-12-01" };

function sitAtNewComputer() {
  const computer = newComputer("2026-12-01");
  Object.assign(thisBrowser, computer.browser());
  return computer;
}

test("a day has three games", () => {
  expect(dailiesOn("2026-12-01").map(formatTarget)).toEqual([
    "game=number&preset=classique&daily=2026-12-01",
    "game=mastermind&preset=nsi&daily=2026-12-01",
    "game=mastermind&preset=nsi&mode=puzzle&daily=2026-12-01",
  ]);
});

test.each([
  [[], { state: "untouched", tries: 0 }],
  [[7], { state: "begun", tries: 0, isReplay: false }],
  [[7, SECRET], { state: "won", tries: 2 }],
])("after the rows %j, a daily's tile shows %j, and none of the rows", async (guesses, progress) => {
  const computer = sitAtNewComputer();
  await open(computer, DAILY).play(...guesses);
  expect(progressOf(DAILY, loadStatistics(computer.device))).toEqual(progress);
});

test.each([
  [0, { state: "lost", tries: 0 }],
  [1, { state: "won", tries: 1 }],
])("a daily with no record here and the mark %i shows %j", (mark, progress) => {
  sitAtNewComputer();
  const marks = { "2026-12-01": { "number/classique": mark } };
  expect(progressOf(DAILY, { ...NO_STATISTICS, marks })).toEqual(progress);
});

test("a daily that was only replayed shows its score, marked as a replay", async () => {
  const computer = sitAtNewComputer();
  secretIsSeen(DAILY, thisBrowser);
  await open(computer, DAILY).play(7, SECRET);
  expect(progressOf(DAILY, loadStatistics(computer.device))).toEqual({
    state: "won",
    tries: 2,
    isReplay: true,
  });
});

test("a daily is done once it is won or lost", () => {
  expect(["untouched", "begun", "won", "lost"].filter((state) => isDone({ state }))).toEqual(["won", "lost"]);
});

test.each([
  ["2026-12-01", "today"],
  ["2026-12-02", "2026-12-01"],
])("on %s, the link to the daily of 1 December has the date %s", (today, date) => {
  expect(linkTarget(DAILY, today)).toEqual({ ...DAILY, date });
});

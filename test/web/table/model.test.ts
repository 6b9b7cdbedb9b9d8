import { expect, test } from "vitest";
import { next, unsentDrafts } from "../../../web/table/model.ts";
import { setupOf } from "../../support/setups.ts";
import { viewAfter } from "../stand-ins.ts";

const NUMBERS = setupOf("number", "difficile");
const CODES = setupOf("mastermind");
const OFFLINE = { type: "failed", failure: { kind: "offline" } };

const after = (table, ...events) => events.flat().reduce(next, table);
const enter = (draft) => [{ type: "write", draft }, { type: "submit" }];
const starting = (setup) => ({
  phase: "starting",
  setup,
  input: { drafts: [], notes: "", warns: false },
  queue: [],
});
const started = (view) => ({ type: "started", view, isReplay: false });
const replied = (view) => ({ type: "replied", view, isReplay: false });
const playing = (setup, secret, guesses) =>
  after(starting(setup), started(viewAfter(setup, secret, guesses)));

test("a guess sent before the game has started waits for it", () => {
  const table = after(starting(NUMBERS), enter("50"));
  expect(table.phase).toBe("starting");
  expect(after(table, started(viewAfter(NUMBERS, 62)))).toMatchObject({
    phase: "sending",
    move: { guess: 50 },
  });
});

test("a game that cannot start keeps what was typed, and submitting tries again", () => {
  const failed = after(starting(NUMBERS), enter("50"), OFFLINE);
  expect(failed).toMatchObject({ phase: "failed", input: { drafts: ["50"] } });
  expect(after(failed, { type: "submit" })).toMatchObject({ phase: "starting", queue: [{ guess: 50 }] });
});

test("a failure brings the row back whole, and what was typed ahead follows it", () => {
  const failed = after(playing(CODES, "VVVV"), enter("JOCR"), { type: "write", draft: "V" }, OFFLINE);
  expect(failed).toMatchObject({
    phase: "playing",
    game: { drafts: ["JOCR", "V"] },
    notice: { reason: "failure" },
  });
  expect(after(failed, { type: "submit" }).game.drafts).toEqual(["V"]);
});

test("moves made during a slow reply go after it, in order, and Enter pressed twice is one guess", () => {
  let table = after(playing(NUMBERS, 62), enter("50"), { type: "submit" }, enter("75"), { type: "giveUp" });
  expect(table.notice).toBeUndefined();
  table = after(table, replied(viewAfter(NUMBERS, 62, [50])));
  expect(table.move.guess).toBe(75);
  expect(after(table, replied(viewAfter(NUMBERS, 62, [50, 75]))).move).toEqual({ kind: "giveUp" });
});

test("moves still queued when the game ends are not sent", () => {
  const table = after(playing(NUMBERS, 62), enter("62"), enter("75"), replied(viewAfter(NUMBERS, 62, [62])));
  expect(table.phase).toBe("over");
});

test("there is one notice, about the last action", () => {
  const played = after(playing(NUMBERS, 62), enter("100"), replied(viewAfter(NUMBERS, 62, [100])));
  expect(played.notice).toEqual({ reason: "played" });
  expect(after(played, enter("abc")).notice).toMatchObject({ refusal: { reason: "notWholeNumber" } });
  expect(after(played, { type: "write", draft: "1" }).notice).toBeUndefined();
});

test.each([
  ["the same code twice", playing(CODES, "VVVV", ["JJOO", "CCRR"]), "CCRR", { reason: "repeat", rank: 1 }],
  [
    "a guess that a clue rules out",
    after(playing(NUMBERS, 62, [50]), { type: "warn", warns: true }),
    "20",
    { reason: "ruledOut", rank: 0 },
  ],
  [
    "a guess outside the range",
    after(playing(NUMBERS, 62), { type: "warn", warns: true }),
    "200",
    { reason: "outOfRange" },
  ],
])("%s is held back once", (_name, table, draft, notice) => {
  const held = after(table, enter(draft));
  expect(held).toMatchObject({ phase: "playing", notice, game: { drafts: [draft] } });
  expect(after(held, { type: "submit" }).phase).toBe("sending");
  expect(after(held, { type: "submit" }, OFFLINE, { type: "submit" }).phase).toBe("sending");
});

test("a number played twice is sent, and costs its try", () => {
  expect(after(playing(NUMBERS, 62, [50]), enter("50")).phase).toBe("sending");
});

test("a guess typed ahead is checked against the clue that came meanwhile", () => {
  const warned = after(playing(NUMBERS, 62), { type: "warn", warns: true });
  const table = after(warned, enter("50"), enter("20"), replied(viewAfter(NUMBERS, 62, [50])));
  expect(table).toMatchObject({ phase: "playing", notice: { reason: "ruledOut" }, game: { drafts: ["20"] } });
});

test("each step of a hint counts once for each row", () => {
  const hinted = (step) => ({ type: "hinted", step });
  const table = after(playing(NUMBERS, 62), hinted(1), hinted(1), hinted(2), hinted(1));
  expect(table.game.hints).toBe(2);
  expect(after(table, enter("50"), replied(viewAfter(NUMBERS, 62, [50])), hinted(1)).game.hints).toBe(3);
});

test("a new game keeps the warning, and clears the row and the notes", () => {
  const table = after(
    playing(CODES, "VVVV"),
    { type: "warn", warns: true },
    { type: "note", notes: "J" },
    { type: "write", draft: "J" },
  );
  expect(after(table, { type: "start" }).input).toEqual({ drafts: [], notes: "", warns: true });
});

test("a game that the server no longer knows starts again, with the guess still on the board", () => {
  const table = after(playing(NUMBERS, 62), enter("50"), {
    type: "failed",
    failure: { kind: "problem", code: "invalid_token" },
  });
  expect([table.phase, table.notice, unsentDrafts(table)]).toEqual([
    "starting",
    { reason: "dropped" },
    ["50"],
  ]);
});

test("a game that is offered or over takes no input", () => {
  const { game } = playing(NUMBERS, 62, [50]);
  for (const table of [{ phase: "offered", game: { ...game, drafts: ["60"] } }, playing(NUMBERS, 62, [62])]) {
    expect(after(table, enter("70"), { type: "giveUp" }, { type: "hinted", step: 1 })).toBe(table);
  }
});

test("a row that was submitted before a puzzle's rows came waits to be confirmed", () => {
  const puzzle = { ...viewAfter(CODES, "VVVV", ["JJOO"]), given: 1 };
  const table = after(starting(CODES), enter("JOCR"), started(puzzle));
  expect(table).toMatchObject({
    phase: "playing",
    notice: { reason: "checkPuzzle" },
    game: { drafts: ["JOCR"] },
  });
});

test("a guess that was let through once is held back again on the next row", () => {
  const sent = after(playing(CODES, "VVVV", ["JJOO"]), enter("JJOO"), { type: "submit" });
  const table = after(sent, replied(viewAfter(CODES, "VVVV", ["JJOO", "JJOO"])), enter("JJOO"));
  expect(table).toMatchObject({ phase: "playing", notice: { reason: "repeat" } });
});

test("the guess that the coach advised needs no warning, though a clue rules it out", () => {
  const warned = after(playing(CODES, "VVVV", ["JJOO"]), { type: "warn", warns: true });
  expect(after(warned, enter("JCRV")).phase).toBe("playing");
  expect(after(warned, { type: "hinted", step: 2, advised: "JCRV" }, enter("JCRV")).phase).toBe("sending");
});

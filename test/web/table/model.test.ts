import { expect, test } from "vitest";
import {
  gameOf,
  next,
  pendingMoves,
  setupOf as setupOfTable,
  unsentDrafts,
} from "../../../web/table/model.ts";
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
  [
    "the same code twice",
    () => playing(CODES, "VVVV", ["JJOO", "CCRR"]),
    "CCRR",
    { reason: "repeat", rank: 1 },
  ],
  [
    "a guess that a clue rules out",
    () => after(playing(NUMBERS, 62, [50]), { type: "warn", warns: true }),
    "20",
    { reason: "ruledOut", rank: 0 },
  ],
  [
    "a guess outside the range",
    () => after(playing(NUMBERS, 62), { type: "warn", warns: true }),
    "200",
    { reason: "outOfRange" },
  ],
])("%s is held back once", (_name, tableOf, draft, notice) => {
  const held = after(tableOf(), enter(draft));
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

const savedAs = (view, changes = {}) => ({
  view,
  isReplay: false,
  hints: 0,
  hintStep: 0,
  notes: "",
  ...changes,
});
const caughtUp = (saved, isHidden = false) => ({ type: "caughtUp", saved, isHidden });
const offered = (...game) => ({ phase: "offered", game: playing(...game).game });
const COACH = { type: "coachPlayed", coach: { tries: 4 } };

test("a game begins with what was typed and noted meanwhile, and with no hint", () => {
  const view = viewAfter(CODES, "VVVV");
  const waiting = after(starting(CODES), { type: "write", draft: "JO" }, { type: "note", notes: "R" });
  expect([gameOf(waiting), setupOfTable(waiting)]).toEqual([undefined, CODES]);
  const table = after(waiting, { type: "started", view, isReplay: true });
  expect(table).toEqual({ phase: "playing", game: gameOf(table) });
  expect(table.game).toEqual({
    ...savedAs(view, { isReplay: true, notes: "R" }),
    drafts: ["JO"],
    warns: false,
    allowed: [],
  });
});

test("a puzzle with no row submitted opens with nothing to confirm", () => {
  const table = after(starting(CODES), started({ ...viewAfter(CODES, "VVVV", ["JJOO"]), given: 1 }));
  expect([table.phase, table.notice]).toEqual(["playing", undefined]);
});

test("nothing is submitted while a challenge's rules are unknown", () => {
  const typed = after(starting(undefined), { type: "write", draft: "50" });
  expect(after(typed, { type: "submit" })).toBe(typed);
});

test("an empty row is refused, unless it is Enter pressed twice", () => {
  expect(after(playing(CODES, "VVVV"), { type: "submit" }).notice.reason).toBe("refused");
  const sent = after(playing(CODES, "VVVV"), enter("JOCR"), { type: "write", draft: "    " });
  expect(after(sent, { type: "submit" })).toBe(sent);
});

test("typing changes the first row that came back, and keeps those behind it", () => {
  const failed = after(playing(NUMBERS, 62), enter("50"), enter("75"), { type: "giveUp" }, OFFLINE);
  expect(after(failed, { type: "write", draft: "5" }).game.drafts).toEqual(["5", "75"]);
  expect(pendingMoves(failed)).toEqual([]);
});

test("a reload brings back every guess that was not counted, and no blank row", () => {
  const typing = [enter("50"), enter("75"), { type: "write", draft: " " }];
  for (const table of [starting(NUMBERS), playing(NUMBERS, 62)]) {
    expect(unsentDrafts(after(table, ...typing))).toEqual(["50", "75"]);
  }
});

test("with the warning on, a guess that may be the secret goes at once, and so does giving up", () => {
  const warned = after(playing(NUMBERS, 62, [50]), { type: "warn", warns: true });
  expect(after(warned, enter("70")).phase).toBe("sending");
  expect(after(warned, { type: "giveUp" })).toMatchObject({ phase: "sending", move: { kind: "giveUp" } });
});

test("the first row played is held back too, if it is played again", () => {
  expect(after(playing(CODES, "VVVV", ["JJOO"]), enter("JJOO")).notice).toEqual({
    reason: "repeat",
    rank: 0,
  });
});

test("a notice shows until it is dismissed, but never over a game that is only offered", () => {
  const tell = { type: "tell", notice: { reason: "board", sentence: "La ligne est pleine." } };
  for (const table of [starting(CODES), playing(CODES, "VVVV")]) {
    expect(after(table, tell).notice).toBe(tell.notice);
    expect(after(table, tell, { type: "dismiss" })).toEqual(table);
  }
  expect(after(offered(CODES, "VVVV"), tell).notice).toBeUndefined();
});

test("an offered game is resumed where it was, or shows its result", () => {
  const phases = [[50], [62]].map(
    (guesses) => after(offered(NUMBERS, 62, guesses), { type: "resume" }).phase,
  );
  expect(phases).toEqual(["playing", "over"]);
});

test("trying again after a failed start keeps the row and the notes", () => {
  const failed = after(starting(CODES), { type: "note", notes: "R" }, enter("JOCV"), OFFLINE);
  expect(after(failed, { type: "start" })).toEqual({
    ...starting(CODES),
    input: { drafts: ["JOCV"], notes: "R", warns: false },
  });
});

test("any other refusal by the server keeps the game, and gives the guess back", () => {
  const failure = { kind: "problem", code: "invalid_guess" };
  expect(after(playing(NUMBERS, 62), enter("50"), { type: "failed", failure })).toMatchObject({
    phase: "playing",
    game: { drafts: ["50"] },
    notice: { reason: "failure", failure },
  });
});

test("the coach's count joins a game that is over", () => {
  expect(after(playing(NUMBERS, 62, [62]), COACH)).toMatchObject({
    phase: "over",
    game: { view: { status: "won" }, coach: { tries: 4 } },
    isCoachAway: false,
  });
});

test("an ending stops waiting for a coach that has failed", () => {
  expect(after(playing(NUMBERS, 62, [62]), { ...COACH, coach: undefined }).isCoachAway).toBe(true);
});

test("a puzzle's hint counts when it is another than the last, whichever way they are numbered", () => {
  const shown = (id) => ({ type: "puzzleHintShown", id });
  const table = after(playing(CODES, "VVVV"), shown(9), shown(9), shown(2), shown(2));
  expect(table.game).toMatchObject({ hints: 2, hintStep: 2 });
  const noted = after(table, { type: "puzzleHintNoted", notes: "-0J" });
  expect(noted.game).toMatchObject({ hints: 2, notes: "-0J" });
  expect(after(noted, shown(2)).game.hints).toBe(3);
});

test("a hint that advises no guess lets none through", () => {
  expect(after(playing(CODES, "VVVV"), { type: "hinted", step: 1 }).game.allowed).toEqual([]);
});

test.each([
  ["a second start", () => after(starting(NUMBERS), enter("50")), { type: "start" }],
  ["resuming a game in hand", () => after(playing(NUMBERS, 62), enter("50")), { type: "resume" }],
  ["a start that comes late", () => playing(NUMBERS, 62, [50]), started(viewAfter(NUMBERS, 7))],
  ["a reply that nobody waits for", () => playing(NUMBERS, 62), replied(viewAfter(NUMBERS, 62, [50]))],
  ["a failure that nobody waits for", () => playing(NUMBERS, 62), OFFLINE],
  ["the coach's count before the end", () => playing(NUMBERS, 62), COACH],
])("%s changes nothing", (_name, tableOf, event) => {
  const table = tableOf();
  expect(after(table, event)).toBe(table);
});

test("another tab's notes and hints come in, and the move on its way is left alone", () => {
  const table = after(playing(CODES, "VVVV"), enter("JOCR"));
  const caught = after(table, caughtUp(savedAs(viewAfter(CODES, "VVVV"), { notes: "R", hints: 1 }), true));
  expect(caught).toEqual({ ...table, game: { ...table.game, notes: "R", hints: 1 } });
  expect(caught.game.view, "the rows need no drawing again").toBe(table.game.view);
});

test("moves on their way are sent again on top of another tab's rows", () => {
  const saved = savedAs(viewAfter(NUMBERS, 62, [10]));
  for (const table of [starting(NUMBERS), playing(NUMBERS, 62)]) {
    expect(after(table, enter("50"), enter("75"), caughtUp(saved))).toMatchObject({
      phase: "sending",
      game: { view: saved.view, allowed: [] },
      move: { guess: 50 },
      queue: [{ guess: 75 }],
    });
  }
});

test("a puzzle that another tab has begun does not take a row that was submitted unseen", () => {
  const saved = savedAs({ ...viewAfter(CODES, "VVVV", ["JJOO"]), given: 1 });
  expect(after(starting(CODES), enter("JOCR"), caughtUp(saved)).notice).toEqual({ reason: "checkPuzzle" });
});

test("a game that another tab ends shows its result, or is only offered if it must be hidden", () => {
  const won = savedAs(viewAfter(NUMBERS, 62, [62]));
  expect(after(playing(NUMBERS, 62), caughtUp(won)).phase).toBe("over");
  for (const table of [
    after(playing(NUMBERS, 62), caughtUp(won, true)),
    after(offered(NUMBERS, 62), caughtUp(won)),
  ]) {
    expect(table).toMatchObject({ phase: "offered", game: won });
  }
});

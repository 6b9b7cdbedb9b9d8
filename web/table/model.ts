import { type Guess, gameNamed } from "../../worker/core/games/registry.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { Refusal } from "../../worker/core/refusal.ts";
import type { Setup } from "../../worker/core/setup.ts";
import type { ApiFailure } from "../browser/api.ts";
import type { CoachGame, SavedGame } from "../saves/saved-game.ts";
import type { Saving } from "../saves/slot.ts";
import { wrongClues } from "../solver/wrong-clues.ts";

// A game in progress, as plain data: its phases, and the events that lead from one to the next.
// Nothing here draws, sends or stores. `open-table.ts` does that, by looking at each new phase.

/** What the player has written or chosen, and the server knows nothing of. */
export interface PlayerInput {
  /** The row being typed comes first. Any others were typed ahead of a guess that then failed. */
  drafts: string[];
  notes: string;
  /** Whether to hold back a guess that cannot be the secret. */
  warns: boolean;
}

export interface LiveGame extends SavedGame, PlayerInput {
  /** Guesses that need no warning on this row: one was given already, or the coach advised them. */
  allowed: Guess[];
}

export type Move = { kind: "guess"; guess: Guess; draft: string } | { kind: "giveUp" };

/** The one thing to tell the player, about the last thing that happened. */
export type Notice =
  | { reason: "refused"; refusal: Refusal }
  | { reason: "failure"; failure: ApiFailure }
  | { reason: "repeat"; rank: number }
  | { reason: "ruledOut"; guess: Guess; rank: number }
  | { reason: "outOfRange"; guess: Guess }
  | { reason: "board"; sentence: string }
  | { reason: "played" }
  | { reason: "resumed" }
  | { reason: "dropped" }
  | { reason: "erased" }
  | { reason: "checkPuzzle" }
  | { reason: "statistics"; saving: Exclude<Saving, "saved"> };

/** A `queue` holds the moves made while a reply is awaited. A challenge's `setup` may be unknown at first. */
export type Table =
  | { phase: "starting"; setup: Setup | undefined; input: PlayerInput; queue: Move[]; notice?: Notice }
  | { phase: "failed"; setup: Setup | undefined; input: PlayerInput; notice?: Notice }
  /** Someone else may be looking, so the saved game shows only on request. */
  | { phase: "offered"; game: LiveGame; notice?: never }
  | { phase: "playing"; game: LiveGame; notice?: Notice }
  | { phase: "sending"; game: LiveGame; move: Move; queue: Move[]; notice?: Notice }
  /** With `isCoachAway`, the coach's count is not coming. */
  | { phase: "over"; game: LiveGame; notice?: Notice; isCoachAway?: boolean };

export type TableEvent =
  /** A new game, or another attempt at one that could not start. */
  | { type: "start" }
  | { type: "resume" }
  | { type: "write"; draft: string }
  | { type: "note"; notes: string }
  | { type: "warn"; warns: boolean }
  | { type: "tell"; notice: Notice }
  | { type: "dismiss" }
  | { type: "submit" }
  | { type: "giveUp" }
  /** The coach's steps come in order, for each row. */
  | { type: "hinted"; step: number; advised?: Guess }
  /** A puzzle's hints follow the player's grid, so they come in any order. */
  | { type: "puzzleHintShown"; id: number }
  /** The hint under way ends by writing in the notes. If it is ever needed again, it counts again. */
  | { type: "puzzleHintNoted"; notes: string }
  | { type: "started"; view: View; isReplay: boolean }
  /** Another tab has changed the game. With `isHidden`, it shows only on request. */
  | { type: "caughtUp"; saved: SavedGame; isHidden: boolean }
  | { type: "replied"; view: View; isReplay: boolean }
  | { type: "failed"; failure: ApiFailure }
  | { type: "coachPlayed"; coach: CoachGame | undefined };

export const gameOf = (table: Table): LiveGame | undefined => ("game" in table ? table.game : undefined);
export const inputOf = (table: Table): PlayerInput => ("game" in table ? table.game : table.input);
export const setupOf = (table: Table): Setup | undefined => ("game" in table ? table.game.view : table.setup);

/** The moves that the server has not counted yet, in order. */
export function pendingMoves(table: Table): Move[] {
  if (table.phase === "sending") return [table.move, ...table.queue];
  return table.phase === "starting" ? table.queue : [];
}

const NO_HINT_YET = 0;

const isBlank = (draft: string): boolean => draft.trim() === "";

/** Puts guesses that were not counted back in front of the drafts, so that nothing typed is lost. */
function takeBack<Holder extends PlayerInput>(input: Holder, moves: Move[]): Holder {
  const taken = moves.flatMap((move) => (move.kind === "guess" ? move.draft : []));
  return { ...input, drafts: [...taken, ...input.drafts].filter((draft) => !isBlank(draft)) };
}

/** All that was typed and not counted: what a reload must bring back. */
export const unsentDrafts = (table: Table): string[] => takeBack(inputOf(table), pendingMoves(table)).drafts;

/** A saved game, as it shows when it comes back. */
export function shown(game: LiveGame, notice?: Notice): Table {
  return game.view.status === "playing" ? { phase: "playing", game, notice } : { phase: "over", game };
}

function objectionTo(guess: Guess, { view, warns, allowed }: LiveGame): Notice | undefined {
  if (allowed.includes(guess)) return undefined;
  const { asksBeforeRepeat, readSecret } = gameNamed(view.game);
  const rank = view.history.findIndex((row) => row.guess === guess);
  if (asksBeforeRepeat && rank >= 0) return { reason: "repeat", rank };
  if (!warns) return undefined;
  if (!readSecret(guess, view.rules).ok) return { reason: "outOfRange", guess };
  const [wrong] = wrongClues(view, guess);
  return wrong && { reason: "ruledOut", guess, rank: wrong.rank };
}

/** Sends the first of these moves, unless it is worth holding back once. */
function send(game: LiveGame, moves: Move[], notice?: Notice): Table {
  const [move, ...queue] = moves;
  if (!move || game.view.status !== "playing") return shown(game, notice);
  const objection = move.kind === "guess" && objectionTo(move.guess, game);
  if (!objection) return { phase: "sending", game, move, queue, notice };
  return shown({ ...takeBack(game, moves), allowed: [...game.allowed, move.guess] }, objection);
}

function makeMove(table: Table, move: Move): Table {
  switch (table.phase) {
    case "playing":
      return send(table.game, [move]);
    case "starting":
    case "sending":
      return { ...table, queue: [...table.queue, move] };
    case "failed":
      return { phase: "starting", setup: table.setup, input: table.input, queue: [move] };
    default:
      return table;
  }
}

function withInput(table: Table, change: Partial<PlayerInput>): Table {
  if (table.phase === "offered" || table.phase === "over") return table;
  return "game" in table
    ? { ...table, game: { ...table.game, ...change }, notice: undefined }
    : { ...table, input: { ...table.input, ...change }, notice: undefined };
}

const tell = (table: Table, notice: Notice): Table =>
  table.phase === "offered" ? table : { ...table, notice };

function submit(table: Table): Table {
  const [draft = "", ...later] = inputOf(table).drafts;
  const setup = setupOf(table);
  // Enter pressed twice is one guess.
  if (!setup || table.phase === "over" || (isBlank(draft) && pendingMoves(table).length > 0)) return table;
  const read = gameNamed(setup.game).readGuess(draft, setup.rules);
  if (!read.ok) return tell(table, { reason: "refused", refusal: read.error });
  return makeMove(withInput(table, { drafts: later }), { kind: "guess", guess: read.value, draft });
}

function start(table: Table, drafts: string[] = [], notice?: Notice): Table {
  if (table.phase === "starting") return table;
  const input = table.phase === "failed" ? table.input : { drafts, notes: "", warns: table.game.warns };
  return { phase: "starting", setup: setupOf(table), input, queue: [], notice };
}

/** A puzzle's only try must not go on a row that was submitted before its clues could be read. */
function begin(game: LiveGame, queue: Move[], notice?: Notice): Table {
  if (!game.view.given || queue.length === 0) return send(game, queue, notice);
  return shown(takeBack(game, queue), { reason: "checkPuzzle" });
}

/** Moves that were on their way are sent again, on top of the other tab's rows. */
function catchUp(table: Table, saved: SavedGame, isHidden: boolean): Table {
  const hasSameRows = "game" in table && table.game.view.token === saved.view.token;
  if (hasSameRows) return { ...table, game: { ...table.game, ...saved, view: table.game.view } };
  const game = { ...inputOf(table), ...saved, allowed: [] };
  if (isHidden || table.phase === "offered") return { phase: "offered", game };
  return table.phase === "starting" ? begin(game, table.queue) : send(game, pendingMoves(table));
}

function fail(table: Table, failure: ApiFailure): Table {
  const notice: Notice = { reason: "failure", failure };
  if (table.phase === "starting") {
    return { phase: "failed", setup: table.setup, input: takeBack(table.input, table.queue), notice };
  }
  if (table.phase !== "sending") return table;
  const isDropped = failure.kind === "problem" && failure.code === "invalid_token";
  if (isDropped) return start(table, unsentDrafts(table), { reason: "dropped" });
  return shown(takeBack(table.game, pendingMoves(table)), notice);
}

type HintEvent = Extract<TableEvent, { type: "hinted" | "puzzleHintShown" | "puzzleHintNoted" }>;

/** `hintStep` is saved with the game, so the hint that a reload brings back is not counted again. */
function withHint(game: LiveGame, event: HintEvent): LiveGame {
  const countedAs = (hintStep: number): LiveGame =>
    hintStep === game.hintStep ? game : { ...game, hintStep, hints: game.hints + 1 };
  switch (event.type) {
    case "hinted": {
      const allowed = event.advised === undefined ? game.allowed : [...game.allowed, event.advised];
      return { ...countedAs(Math.max(game.hintStep, event.step)), allowed };
    }
    case "puzzleHintShown":
      return countedAs(event.id);
    case "puzzleHintNoted":
      return { ...game, notes: event.notes, hintStep: NO_HINT_YET };
  }
}

/** An event that makes no sense in a phase leaves the table as it is. */
export function next(table: Table, event: TableEvent): Table {
  switch (event.type) {
    case "start":
      return start(table);
    case "resume":
      return table.phase === "offered" ? shown(table.game) : table;
    case "write":
      return withInput(table, { drafts: [event.draft, ...inputOf(table).drafts.slice(1)] });
    case "note":
      return withInput(table, { notes: event.notes });
    case "warn":
      return withInput(table, { warns: event.warns });
    case "tell":
      return tell(table, event.notice);
    case "dismiss":
      return withInput(table, {});
    case "submit":
      return submit(table);
    case "giveUp":
      return makeMove(table, { kind: "giveUp" });
    case "hinted":
    case "puzzleHintShown":
    case "puzzleHintNoted":
      return table.phase === "playing" ? { ...table, game: withHint(table.game, event) } : table;
    case "started": {
      if (table.phase !== "starting") return table;
      const { view, isReplay } = event;
      const game = { ...table.input, view, isReplay, hints: 0, hintStep: NO_HINT_YET, allowed: [] };
      return begin(game, table.queue, table.notice);
    }
    case "caughtUp":
      return catchUp(table, event.saved, event.isHidden);
    case "replied": {
      if (table.phase !== "sending") return table;
      const { view, isReplay } = event;
      const game = { ...table.game, view, isReplay, hintStep: NO_HINT_YET, allowed: [] };
      return send(game, table.queue, table.notice ?? { reason: "played" });
    }
    case "failed":
      return fail(table, event.failure);
    case "coachPlayed":
      if (table.phase !== "over") return table;
      return { ...table, game: { ...table.game, coach: event.coach }, isCoachAway: !event.coach };
  }
}

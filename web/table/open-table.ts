import type { PlayTarget } from "../../worker/core/address.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { PuzzleLevel } from "../../worker/core/puzzle.ts";
import { readView } from "../../worker/core/read-view.ts";
import type { Result } from "../../worker/core/result.ts";
import type { Setup } from "../../worker/core/setup.ts";
import type { ApiFailure, post } from "../browser/api.ts";
import type { announce } from "../browser/host.ts";
import { makeWatchers, type Watch } from "../browser/watchers.ts";
import type { RecordName } from "../saves/records.ts";
import {
  type CoachGame,
  draftsSlot,
  isBegun,
  isOver,
  isSameSave,
  isTouched,
  savedPartOf,
  triesOf,
} from "../saves/saved-game.ts";
import { hasDayTurned, startRequest, withDate } from "./addresses.ts";
import {
  inputOf,
  type LiveGame,
  type Move,
  next,
  shown,
  type Table,
  type TableEvent,
  unsentDrafts,
} from "./model.ts";
import type { Mode } from "./modes.ts";
import * as policy from "./save-policy.ts";

/** All that a table touches outside itself. The page gives the browser's, and tests give their own. */
export interface Services extends policy.Browser {
  post: typeof post;
  announce: typeof announce;
  /** Asks the browser not to erase what the device holds. */
  askToKeep(): void;
  playAgainst(view: View): Promise<CoachGame>;
  grade(puzzle: View): Promise<PuzzleLevel>;
}

export interface TableRequest {
  /** As the address has it, so its date may be `today`. */
  asked: PlayTarget;
  mode: Mode;
  /** The rules, if they are known before the server's reply. */
  setup: Setup | undefined;
  arrival: policy.Arrival;
}

export interface OpenTable {
  current(): Table;
  /** The game being played, with its date. */
  target(): PlayTarget;
  dispatch(event: TableEvent): void;
  /** Takes in what other tabs have done to the game's record. */
  catchUp(): void;
  watch: Watch;
  /** Drops any reply still to come. */
  close(): void;
}

const WARNING_KEY = "warning";
const TOLD_KEY = "told-full";

function firstTable(request: TableRequest, opening: policy.Opening | undefined, services: Services): Table {
  const { asked, mode, setup, arrival } = request;
  const drafts = policy.draftsFor(asked, arrival, opening, services);
  const warns = mode.hasWarning && services.tab.read(WARNING_KEY) === "on";
  if (!opening) {
    const notice = arrival === "erased" ? ({ reason: "erased" } as const) : undefined;
    return { phase: "starting", setup, input: { drafts, notes: "", warns }, queue: [], notice };
  }
  const game: LiveGame = { ...savedPartOf(opening.record), drafts, warns, allowed: [] };
  if (opening.isOffered) return { phase: "offered", game };
  return shown(game, !mode.isShared && triesOf(game.view).used > 0 ? { reason: "resumed" } : undefined);
}

type Reply = Result<View, ApiFailure>;

/** One puzzle in five is of the rarest level, so this many miss it less than once in 5,000. */
const MOST_DRAWS = 40;

/** The server knows nothing of levels, so puzzles are drawn until one fits. Any puzzle is better than none. */
async function drawGame(target: PlayTarget, services: Services, isWanted: () => boolean): Promise<Reply> {
  const wanted = "level" in target ? target.level : undefined;
  for (let draws = 1; ; draws++) {
    const reply = await services.post("games", startRequest(target), readView);
    if (!reply.ok || !wanted || draws === MOST_DRAWS) return reply;
    const level = await services.grade(reply.value).catch(() => wanted);
    if (level === wanted || !isWanted()) return reply;
  }
}

function tellHost(view: View, isReplay: boolean, services: Services): void {
  const { game, history, triesLeft, status, gaveUp } = view;
  if (!gaveUp) services.announce("guess", { game, entry: history.at(-1), triesLeft });
  if (status !== "playing")
    services.announce("end", {
      game,
      status,
      guesses: triesOf(view).used,
      ...(isReplay && { replay: true }),
    });
}

/** Runs the model: it makes the request that each phase waits for, and saves each change as the policy says. */
export function openTable(request: TableRequest, services: Services): OpenTable {
  const { asked, mode, arrival } = request;
  const { tab } = services;
  const watchers = makeWatchers();
  const opening = policy.openingFor(asked, arrival, services);
  let table = firstTable(request, opening, services);
  let name: RecordName = opening?.name ?? { target: withDate(asked, services.today()) };
  let isPlayedAgain = false;
  let latestRequest = 0;

  async function ask(
    send: (isWanted: () => boolean) => Promise<Reply>,
    onView: (view: View) => void,
  ): Promise<void> {
    const request = ++latestRequest;
    const reply = await send(() => request === latestRequest);
    // If another tab has moved meanwhile, the move is sent again on top of its rows, and this reply is never seen.
    if (request === latestRequest) catchUp();
    if (request !== latestRequest) return;
    if (reply.ok) onView(reply.value);
    else apply({ type: "failed", failure: reply.error });
  }

  function askToStart(): void {
    const target = withDate(asked, services.today());
    name = { target };
    ask(
      (isWanted) => drawGame(target, services, isWanted),
      (view) => {
        name = policy.nameForNewGame(target, isPlayedAgain, services);
        const record = policy.recordOf(name, services);
        if (record) apply({ type: "caughtUp", saved: savedPartOf(record), isHidden: isOver(record) });
        else apply({ type: "started", view, isReplay: policy.isReplay(name, services) });
      },
    );
  }

  function askToMove(game: LiveGame, move: Move): void {
    const [route, fields] = move.kind === "guess" ? ["guess", { guess: move.guess }] : ["give-up", {}];
    ask(
      () => services.post(route, { token: game.view.token, ...fields }, readView),
      (view) => {
        apply({ type: "replied", view, isReplay: game.isReplay || policy.isReplay(name, services) });
      },
    );
  }

  /** The count is kept even if the player has gone on to another game by then. */
  async function askCoach({ view, coach: known }: LiveGame): Promise<void> {
    const [played, request] = [name, latestRequest];
    const coach = mode.hasReview && !known && (await services.playAgainst(view).catch(() => undefined));
    if (!coach) return;
    policy.countAgainstCoach(played, view, coach, services);
    if (request === latestRequest) apply({ type: "coachPlayed", coach });
  }

  function catchUp(): void {
    if (!("game" in table) || table.phase === "over") return;
    const record = policy.recordOf(name, services);
    if (!record || isSameSave(record, table.game)) return;
    apply({ type: "caughtUp", saved: savedPartOf(record), isHidden: mode.isShared && isOver(record) });
  }

  /** What the tab remembers for itself: what was typed, and which game it shows. */
  function saveInTab(): void {
    const drafts = table.phase === "over" ? [] : unsentDrafts(table);
    draftsSlot(tab, asked).save(drafts.length > 0 ? { drafts } : undefined);
    policy.noteOffer(asked, table.phase === "offered", services);
    policy.notePlaying(asked, "game" in table && isWorthSaving(table.game) ? name : undefined, services);
  }

  /** Erasing must leave nothing, not even the puzzle that opens in the place of the old one. */
  const isWorthSaving = (game: LiveGame): boolean => (arrival === "erased" ? isTouched(game) : isBegun(game));

  function count(game: LiveGame): void {
    const saving = policy.countGame(name, game, services);
    if (saving === "saved") services.askToKeep();
    // Where storage is blocked, as in a sandbox, nobody expects statistics.
    if (saving === undefined || saving === "saved" || !services.device.keys()) return;
    if (saving !== "setAside" && tab.read(TOLD_KEY)) return;
    if (saving !== "setAside") tab.write(TOLD_KEY, "yes");
    apply({ type: "tell", notice: { reason: "statistics", saving } });
  }

  function save(before: Table, event: TableEvent, after: Table): void {
    if (event.type === "warn") tab.write(WARNING_KEY, inputOf(after).warns ? "on" : undefined);
    if ("game" in before && after.phase === "starting") {
      isPlayedAgain = !hasDayTurned(asked, name.target, services.today());
      // The server no longer knows the game, or else the player wants another.
      if (event.type === "failed") policy.forgetGame(name, services);
      else policy.abandonGame(name, services);
    }
    saveInTab();
    if (!("game" in after) || event.type === "caughtUp" || !isWorthSaving(after.game)) return;
    if ("game" in before && isSameSave(before.game, after.game)) return;
    policy.saveGame(name, savedPartOf(after.game), services);
    if (after.phase === "over") count(after.game);
  }

  function apply(event: TableEvent): void {
    const before = table;
    const after = next(before, event);
    if (after === before) return;
    table = after;
    save(before, event, after);
    if (event.type === "replied") tellHost(event.view, event.isReplay, services);

    if (after.phase === "starting" && before.phase !== "starting") askToStart();
    if (after.phase === "sending" && !isSameMove(before, after)) askToMove(after.game, after.move);
    if (after.phase === "over" && before.phase !== "over") askCoach(after.game);
    watchers.notify();
  }

  function dispatch(event: TableEvent): void {
    // A key press changes no record, and must not read a long one.
    if (event.type !== "write") catchUp();
    apply(event);
  }

  saveInTab();
  if (table.phase === "starting") askToStart();
  if (table.phase === "over") askCoach(table.game);
  return {
    current: () => table,
    target: () => name.target,
    dispatch,
    catchUp,
    watch: watchers.watch,
    close: () => void latestRequest++,
  };
}

function isSameMove(before: Table, after: Extract<Table, { phase: "sending" }>): boolean {
  return (
    before.phase === "sending" &&
    before.move === after.move &&
    before.game.view.token === after.game.view.token
  );
}

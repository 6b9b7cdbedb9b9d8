import type { PlayTarget } from "../../worker/core/address.ts";
import type { View } from "../../worker/core/protocol.ts";
import type { PuzzleLevel } from "../../worker/core/puzzle.ts";
import { readView } from "../../worker/core/read-view.ts";
import type { Result } from "../../worker/core/result.ts";
import type { ApiFailure, post } from "../browser/api.ts";
import type { announce } from "../browser/host.ts";
import { makeWatchers, type Watch } from "../browser/watchers.ts";
import { type CoachGame, triesOf } from "../saves/saved-game.ts";
import type { Browser } from "../saves/slot.ts";
import { startRequest } from "./addresses.ts";
import { next, type Table, type TableEvent } from "./model.ts";
import * as policy from "./save-policy.ts";

/** All that a table touches outside itself. The page gives the browser's, and tests give their own. */
export interface Services extends Browser {
  post: typeof post;
  announce: typeof announce;
  /** Asks the browser not to erase what the device holds. */
  askToKeep(): void;
  /** These two give `undefined` if the solver fails, or is stopped by the signal. */
  playAgainst(view: View, signal: AbortSignal): Promise<CoachGame | undefined>;
  grade(puzzle: View, signal: AbortSignal): Promise<PuzzleLevel | undefined>;
}

export interface OpenTable {
  current(): Table;
  /** The game being played, with its date. */
  target(): PlayTarget;
  /** From the address, or else from the record. */
  scoreToBeat: number | undefined;
  dispatch(event: TableEvent): void;
  /** Takes in what other tabs have done to the game's record. */
  catchUp(): void;
  watch: Watch;
  /** Stops all work. Any reply still to come is dropped. */
  close(): void;
}

type Reply = Result<View, ApiFailure>;

/** One puzzle in five is of the rarest level, so this many miss it less than once in 5,000. */
const MOST_DRAWS = 40;

/** The server knows nothing of levels, so puzzles are drawn until one fits. Any puzzle is better than none. */
async function drawGame(target: PlayTarget, services: Services, signal: AbortSignal): Promise<Reply> {
  const draw = (): Promise<Reply> => services.post("games", startRequest(target), readView);
  const wanted = "level" in target && target.level;
  let inHand = await draw();
  for (let draws = 1; wanted && inHand.ok && draws < MOST_DRAWS; draws++) {
    const level = await services.grade(inHand.value, signal);
    if (level === undefined || level === wanted) break;
    const another = await draw();
    if (!another.ok) break;
    inHand = another;
  }
  return inHand;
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

/** Whether both tables wait for the same thing, so that the work under way for one serves the other. */
function isSameWait(before: Table, after: Table): boolean {
  if (before.phase !== "sending" || after.phase !== "sending") return before.phase === after.phase;
  return before.game.view.token === after.game.view.token;
}

/** Runs the model. It tells the save policy what happens, and starts the work that each phase waits for. */
export function openTable(request: policy.TableRequest, services: Services): OpenTable {
  const watchers = makeWatchers();
  let { seat, table } = policy.addressOpens(request, services);
  let work = new AbortController();
  let isClosed = false;

  function close(): void {
    isClosed = true;
    work.abort();
  }

  function takeIn(news: policy.News): void {
    seat = news.seat;
    apply(news.event);
  }

  function catchUp(): void {
    const news = policy.tabCatchesUp(seat, table, services);
    if (news === "erased") close();
    else if (news) takeIn(news);
  }

  async function awaitReply(sent: Promise<Reply>, signal: AbortSignal): Promise<void> {
    const reply = await sent;
    // If another tab has moved meanwhile, the move is sent again on top of its rows, and this reply is never seen.
    catchUp();
    if (signal.aborted) return;
    if (reply.ok) takeIn(policy.serverReplies(seat, table, reply.value, services));
    else apply({ type: "failed", failure: reply.error });
  }

  async function awaitCoach(view: View, signal: AbortSignal): Promise<void> {
    const coach = await services.playAgainst(view, signal);
    if (signal.aborted) return;
    if (coach) policy.coachFinishes(seat.name, view, coach, services);
    apply({ type: "coachPlayed", coach });
  }

  /** A table waits for one thing at a time, so any earlier work stops. */
  function startWork(): void {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    if (table.phase === "starting") awaitReply(drawGame(seat.name.target, services, signal), signal);
    if (table.phase === "sending") {
      const { move, game } = table;
      const [route, fields] = move.kind === "guess" ? ["guess", { guess: move.guess }] : ["give-up", {}];
      awaitReply(services.post(route, { token: game.view.token, ...fields }, readView), signal);
    }
    if (table.phase === "over" && request.mode.hasReview && !table.game.coach)
      awaitCoach(table.game.view, signal);
  }

  function apply(event: TableEvent): void {
    const before = table;
    table = isClosed ? before : next(before, event);
    if (table === before) return;
    if (table.phase === "starting" && before.phase !== "starting") {
      seat = policy.playerStartsAgain(seat, table, services);
    } else if (table.phase === "over" && event.type === "replied") {
      const ending = policy.gameEnds(seat, table, services);
      seat = ending.seat;
      table = { ...table, notice: ending.notice };
      if (ending.isCounted) services.askToKeep();
    } else {
      seat = policy.gameChanges(seat, table, services);
    }
    if (event.type === "replied") tellHost(event.view, event.isReplay, services);
    if (!isSameWait(before, table)) startWork();
    watchers.notify();
  }

  function dispatch(event: TableEvent): void {
    // A key press changes no record, and must not read a long one.
    if (event.type !== "write") catchUp();
    apply(event);
  }

  startWork();
  return {
    current: () => table,
    target: () => seat.name.target,
    scoreToBeat: seat.scoreToBeat,
    dispatch,
    catchUp,
    watch: watchers.watch,
    close,
  };
}

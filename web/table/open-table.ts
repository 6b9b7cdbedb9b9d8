import type { PlayTarget } from "../../worker/core/address.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import type { post } from "../browser/api.ts";
import { today } from "../browser/clock.ts";
import type { announce } from "../browser/host.ts";
import { makeWatchers, type Watch } from "../browser/watchers.ts";
import { triesOf, withDate } from "../saves/saved-game.ts";
import type { Stores } from "../saves/slot.ts";
import { type Arrival, type Change, count, firstTable, isOvertaken, isPlayedHere, save } from "./keeping.ts";
import { type LiveGame, type Move, next, type Table, type TableEvent } from "./model.ts";

/** All that a table touches outside itself. The page gives the browser's, and tests give their own. */
export interface Services extends Stores {
  post: typeof post;
  announce: typeof announce;
}

export interface OpenTable {
  current(): Table;
  dispatch(event: TableEvent): void;
  watch: Watch;
  /** Drops any reply still to come. */
  close(): void;
}

function startRequest(target: PlayTarget): object {
  if (target.kind === "challenge") return { challenge: target.challenge };
  if (target.kind === "round") return { classCode: target.classCode, round: target.round };
  const { game, rules } = target.setup;
  return { game, rules, puzzle: target.isPuzzle, daily: target.kind === "daily" ? target.date : undefined };
}

function tellHost({ event }: Change, services: Services): void {
  if (event.type !== "replied") return;
  const { game, history, triesLeft, status, gaveUp } = event.view;
  if (!gaveUp) services.announce("guess", { game, entry: history.at(-1), triesLeft });
  if (status !== "playing") services.announce("end", { game, status, guesses: triesOf(event.view).used });
}

/** Runs the model: it makes the request that each phase waits for, and lets the watchers see each change. */
export function openTable(arrival: Arrival, services: Services): OpenTable {
  const { target } = arrival;
  const watchers = makeWatchers();
  let table = firstTable(arrival, services);
  let latestRequest = 0;
  let isRestarted = false;

  async function ask(route: string, body: object, eventOf: (view: View) => TableEvent): Promise<void> {
    const request = ++latestRequest;
    const reply = await services.post(route, body, readView);
    if (request !== latestRequest) return;
    dispatch(reply.ok ? eventOf(reply.value) : { type: "failed", failure: reply.error });
  }

  function askToStart(): void {
    const began = today();
    ask("games", startRequest(withDate(target, began)), (view) => {
      return { type: "started", view, began, isReplay: isRestarted || isPlayedHere(target, began, services) };
    });
  }

  function askToMove(game: LiveGame, move: Move): void {
    const [route, fields] = move.kind === "guess" ? ["guess", { guess: move.guess }] : ["give-up", {}];
    ask(route, { token: game.view.token, ...fields }, (view) => {
      return { type: "replied", view, isReplay: game.isReplay || isOvertaken(target, game, services) };
    });
  }

  function dispatch(event: TableEvent): void {
    const before = table;
    const after = next(before, event);
    if (after === before) return;
    table = after;
    // Asked before the old game is unsaved: with no storage on the device, it is the only sign of a replay.
    if (event.type === "start") isRestarted ||= isPlayedHere(target, today(), services);

    const change = { target, before, event, after };
    save(change, services);
    tellHost(change, services);
    const complaint = count(change, services);
    if (complaint) dispatch(complaint);

    if (after.phase === "starting" && before.phase !== "starting") askToStart();
    const isNewMove =
      after.phase === "sending" && !(before.phase === "sending" && before.move === after.move);
    if (isNewMove) askToMove(after.game, after.move);
    watchers.notify();
  }

  if (table.phase === "starting") askToStart();
  return { current: () => table, dispatch, watch: watchers.watch, close: () => void latestRequest++ };
}

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Target } from "../worker/core/address.ts";
import { gameNamed } from "../worker/core/games/registry.ts";
import { readView } from "../worker/core/read-view.ts";
import { post } from "./api.ts";
import { failureNotice, type Notice, refusalNotice } from "./notice.ts";
import { type SavedGame, savedGameSlot } from "./stored/saved-game.ts";

export type PlayTarget = Extract<Target, { kind: "fresh" }>;

export interface GameControl {
  /** Absent until the server has started the game. */
  game: SavedGame | undefined;
  notice: Notice | undefined;
  isWaiting: boolean;
  tell(notice: Notice | undefined): void;
  start(): void;
  /** Resolves to whether the guess was counted. */
  guess(typed: string): Promise<boolean>;
  giveUp(): void;
}

/** Owns one game: its requests, what to say when they fail, and its saving. */
export function useGame(target: PlayTarget, isRestored: boolean): GameControl {
  const slot = savedGameSlot(target);
  const [game, setGame] = useState(() => {
    const saved = slot.load();
    return isRestored || saved?.view.status === "playing" ? saved : undefined;
  });
  const [notice, tell] = useState<Notice>();
  const [isWaiting, setWaiting] = useState(false);
  // A ref as well as state, since a second click can come before the next render.
  const line = useRef({ isBusy: false, isClosed: false }).current;

  function show(next: SavedGame | undefined): void {
    slot.save(next);
    setGame(next);
  }

  async function send(route: string, body: object): Promise<boolean> {
    if (line.isBusy) return false;
    line.isBusy = true;
    setWaiting(true);
    tell(undefined);
    const reply = await post(route, body, readView);
    line.isBusy = false;
    if (line.isClosed) return false;
    setWaiting(false);

    if (reply.ok) {
      show({ view: reply.value });
    } else if (reply.error.kind === "problem" && reply.error.code === "invalid_token") {
      show(undefined);
      if (await start()) tell({ say: (text) => text.gameDropped });
    } else {
      tell(failureNotice(reply.error));
    }
    return reply.ok;
  }

  function start(): Promise<boolean> {
    return send("games", target.setup);
  }

  async function guess(typed: string): Promise<boolean> {
    if (!game || line.isBusy) return false;
    const { token, game: name, rules } = game.view;
    const read = gameNamed(name).readGuess(typed, rules);
    if (!read.ok) tell(refusalNotice(read.error));
    return read.ok && send("guess", { token, guess: read.value });
  }

  useEffect(() => {
    if (!game) start();
  }, []);

  useLayoutEffect(
    () => () => {
      line.isClosed = true;
    },
    [],
  );

  return {
    game,
    notice,
    isWaiting,
    tell,
    start,
    guess,
    giveUp: () => send("give-up", { token: game?.view.token }),
  };
}

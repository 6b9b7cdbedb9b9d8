import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayTarget } from "../../worker/core/address.ts";
import { gameNamed } from "../../worker/core/games/registry.ts";
import type { View } from "../../worker/core/protocol.ts";
import { readView } from "../../worker/core/read-view.ts";
import { post } from "../browser/api.ts";
import { today } from "../browser/clock.ts";
import { forgetUnfinished, recall, remember } from "../saves/remembered.ts";
import { type SavedGame, savedGameSlot, withDate } from "../saves/saved-game.ts";
import { useRequest } from "../ui/use-request.ts";
import { failureNotice, type Notice, refusalNotice } from "./notice.ts";
import { openingOf } from "./opening.ts";

export interface GameControl {
  /** Absent until the server has started the game, or the player has asked for the remembered one. */
  game: SavedGame | undefined;
  /** A daily or a challenge that was played on this device before, perhaps by someone else. */
  remembered: SavedGame | undefined;
  notice: Notice | undefined;
  isWaiting: boolean;
  isBrokenChallenge: boolean;
  tell(notice: Notice | undefined): void;
  show(game: SavedGame): void;
  start(): void;
  /** Resolves to whether the guess was counted. */
  guess(typed: string): Promise<boolean>;
  giveUp(): void;
  countHint(): void;
}

function startRequest(target: PlayTarget): object {
  if (target.kind === "challenge") return { challenge: target.challenge };
  return target.kind === "daily" ? { ...target.setup, daily: target.date } : target.setup;
}

/** Owns one game: its requests, what to say when they fail, and its saving. Others watch through `onMove`. */
export function useGame(
  target: PlayTarget,
  isRestored: boolean,
  onMove: (game: SavedGame) => void,
): GameControl {
  const slot = savedGameSlot(target);
  const [opening] = useState(() =>
    openingOf(target, { inTab: slot.load(), onDevice: recall(target, today()), isRestored, today: today() }),
  );
  const [game, setGame] = useState(opening.show);
  const [notice, tell] = useState<Notice>();
  const [isBrokenChallenge, setBrokenChallenge] = useState(false);
  const { isWaiting, send } = useRequest();
  // The game as it is when a reply comes, rather than when the request left.
  const latest = useRef(game);

  function show(next: SavedGame): void {
    latest.current = next;
    slot.save(next);
    setGame(next);
  }

  async function ask(route: string, body: object): Promise<View | undefined> {
    tell(undefined);
    const reply = await send(() => post(route, body, readView));
    if (!reply || reply.ok) return reply?.value;
    const code = reply.error.kind === "problem" && reply.error.code;
    if (code === "invalid_token") await replaceRefusedGame();
    else if (code === "invalid_challenge") setBrokenChallenge(true);
    else tell(failureNotice(reply.error));
    return undefined;
  }

  async function replaceRefusedGame(): Promise<void> {
    if (game && !game.isReplay) forgetUnfinished(target, game);
    slot.save(undefined);
    if (await start()) tell({ say: (text) => text.gameDropped });
  }

  async function start(): Promise<boolean> {
    const began = today();
    const view = await ask("games", startRequest(withDate(target, began)));
    if (view) show({ view, began, isReplay: recall(target, began) !== undefined, hints: 0 });
    return view !== undefined;
  }

  async function move(route: string, fields: object = {}): Promise<boolean> {
    const view = await ask(route, { token: latest.current?.view.token, ...fields });
    if (!view || !latest.current) return false;
    const next = remember(target, { ...latest.current, view });
    show(next);
    onMove(next);
    return true;
  }

  async function guess(typed: string): Promise<boolean> {
    if (!game || isWaiting) return false;
    const read = gameNamed(game.view.game).readGuess(typed, game.view.rules);
    if (!read.ok) tell(refusalNotice(read.error));
    return read.ok && move("guess", { guess: read.value });
  }

  function countHint(): void {
    if (latest.current) show(remember(target, { ...latest.current, hints: latest.current.hints + 1 }));
  }

  useEffect(() => {
    if (!game && !opening.offer) start();
  }, []);

  const giveUp = (): Promise<boolean> => move("give-up");
  return {
    game,
    remembered: opening.offer,
    countHint,
    notice,
    isWaiting,
    isBrokenChallenge,
    tell,
    show,
    start,
    guess,
    giveUp,
  };
}

import type { View } from "../../worker/core/protocol.ts";
import { isFramed } from "./surroundings.ts";

/** Any host may listen, so no message holds a token or the secret. */
export function postToHost(message: object | string): void {
  if (isFramed) parent.postMessage(message, "*");
}

export function announce(type: string, fields: object = {}): void {
  postToHost({ source: "mystere", type, ...fields });
}

let isReady = false;

export function announceReady(): void {
  if (!isReady) announce("ready");
  isReady = true;
}

export function announceMove({ game, history, triesLeft, status, gaveUp }: View): void {
  if (!gaveUp) announce("guess", { game, entry: history.at(-1), triesLeft });
  if (status !== "playing") announce("end", { game, status, guesses: history.length });
}

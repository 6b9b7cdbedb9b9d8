import { gameNamed } from "../../worker/core/games/registry.ts";
import { startGame, viewOf } from "../../worker/core/play.ts";

export function memoryStore(initial = {}) {
  const data = new Map(Object.entries(initial));
  return {
    data,
    read: (key) => data.get(key),
    write(key, text) {
      if (text === undefined) data.delete(key);
      else data.set(key, text);
      return true;
    },
    keys: () => [...data.keys()],
  };
}

/** A view from the real rules. Its token is the list of guesses, which is all that a stand-in server needs. */
export function viewAfter(setup, secret, guesses = [], gaveUp = false) {
  return viewOf({ ...startGame(setup, secret), guesses, gaveUp }, JSON.stringify(guesses));
}

/** Stands in for the network and a stateless server. Like the real ones, it replies only when a test lets it. */
export function slowServer(setup, secret) {
  const waiting = [];

  function replyTo(route, { token = "[]", guess }) {
    const read = route === "guess" ? [gameNamed(setup.game).readGuess(guess, setup.rules).value] : [];
    return viewAfter(setup, secret, [...JSON.parse(token), ...read], route === "give-up");
  }

  return {
    waiting,
    post: (route, body, read) =>
      new Promise((resolve) => {
        waiting.push({
          route,
          body,
          reply: () => resolve({ ok: true, value: read(JSON.parse(JSON.stringify(replyTo(route, body)))) }),
          fail: () => resolve({ ok: false, error: { kind: "offline" } }),
        });
      }),
  };
}

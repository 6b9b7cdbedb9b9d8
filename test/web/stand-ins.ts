import { modeOf } from "../../web/table/modes.ts";
import { openTable } from "../../web/table/open-table.ts";
import { gameNamed } from "../../worker/core/games/registry.ts";
import { startGame, startPuzzle, viewOf } from "../../worker/core/play.ts";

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

/** A view from the real rules. */
export function viewAfter(setup, secret, guesses = [], gaveUp = false) {
  return viewOf({ ...startGame(setup, secret), guesses, gaveUp }, JSON.stringify(guesses));
}

/** One computer: its storage, and a clock that a test can move. */
export function newComputer(date = "2026-12-01") {
  let ticks = 0;
  const computer = {
    date,
    device: memoryStore(),
    /** What a new tab sees. */
    browser: () => ({
      device: computer.device,
      tab: memoryStore(),
      today: () => computer.date,
      now: () => ++ticks,
      newId: () => `${date}-${++ticks}`,
    }),
  };
  return computer;
}

let gamesStarted = 0;

/**
 * Stands in for the network and a stateless server. Like the real ones, it replies only when a test lets it,
 * and no two games have the same token. `about` in a token says which secret it is, though all have one value.
 */
export function slowServer(setup, secret) {
  const waiting = [];

  function start({ daily, challenge, classCode, round, puzzle }) {
    const shared = daily ?? challenge ?? (classCode && `${classCode}/${round}`);
    const nonce = ++gamesStarted;
    return { about: `${shared ?? nonce}${puzzle ? " puzzle" : ""}`, nonce, puzzle, guesses: [] };
  }

  function replyTo(route, body) {
    const claims = route === "games" ? start(body) : JSON.parse(body.token);
    if (route === "guess")
      claims.guesses.push(gameNamed(setup.game).readGuess(body.guess, setup.rules).value);
    const state = claims.puzzle ? startPuzzle(setup, secret, [0]) : startGame(setup, secret);
    const guesses = [...state.guesses, ...claims.guesses];
    const gaveUp = route === "give-up";
    return viewOf({ ...state, guesses, gaveUp }, JSON.stringify({ ...claims, gaveUp }));
  }

  return {
    waiting,
    post: (route, body, read) =>
      new Promise((resolve) => {
        waiting.push({
          route,
          body,
          reply: () => resolve({ ok: true, value: read(JSON.parse(JSON.stringify(replyTo(route, body)))) }),
          fail: (error = { kind: "offline" }) => resolve({ ok: false, error }),
        });
      }),
  };
}

/** A tab at an address, running the real table and the real policy. */
export function openTab(computer, asked, setup, secret) {
  const server = slowServer(setup, secret);
  const services = {
    ...computer.browser(),
    post: server.post,
    announce() {},
    askToKeep() {},
    grade: async () => "facile",
    playAgainst: async () => ({ tries: 2 }),
  };
  const tab = {
    server,
    services,
    asked,
    open(arrival, address = tab.asked) {
      tab.table?.close();
      tab.asked = address;
      tab.table = openTable({ asked: address, mode: modeOf(address), setup, arrival }, services);
      return tab;
    },
    async settle() {
      await Promise.resolve();
      while (server.waiting.length > 0) {
        server.waiting.shift().reply();
        await new Promise(setImmediate);
      }
      return tab;
    },
    async play(...guesses) {
      for (const guess of guesses) {
        await tab.settle();
        tab.table.dispatch({ type: "write", draft: `${guess}` });
        tab.table.dispatch({ type: "submit" });
      }
      return tab.settle();
    },
  };
  return tab.open("link");
}

import { modeOf } from "../../web/table/modes.ts";
import { openTable } from "../../web/table/open-table.ts";
import { roundsOpen, roundsStartAgain } from "../../web/table/save-policy.ts";
import { isRoundsTarget } from "../../worker/core/address.ts";
import { gameNamed } from "../../worker/core/games/registry.ts";
import { startGame, startPuzzle, viewOf } from "../../worker/core/play.ts";
import { roundsOf } from "../../worker/core/rounds.ts";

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
    /** Each action runs in a tab of its own, which a browser tells of the others' writes only a little later. */
    async atOnce(...actions) {
      const { data } = computer.device;
      const before = new Map(data);
      const after = new Map(data);
      const show = (entries) => {
        data.clear();
        for (const entry of entries) data.set(...entry);
      };
      for (const action of actions) {
        show(before);
        await action();
        for (const [key, text] of data) if (before.get(key) !== text) after.set(key, text);
        for (const key of before.keys()) if (!data.has(key)) after.delete(key);
      }
      show(after);
    },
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

  function start({ daily, challenge, classCode, round, puzzle, demon }) {
    const shared = daily ?? challenge ?? (classCode && `${classCode}/${round}`);
    const nonce = ++gamesStarted;
    return { about: `${shared ?? nonce}${puzzle ? " puzzle" : ""}`, nonce, puzzle, demon, guesses: [] };
  }

  function replyTo(route, body) {
    const claims = route === "games" ? start(body) : JSON.parse(body.token);
    if (route === "guess")
      claims.guesses.push(gameNamed(setup.game).readGuess(body.guess, setup.rules).value);
    const state = claims.puzzle ? startPuzzle(setup, secret, [0]) : startGame(setup, secret);
    const guesses = [...state.guesses, ...claims.guesses];
    const gaveUp = route === "give-up";
    return viewOf({ ...state, guesses, gaveUp, demon: claims.demon }, JSON.stringify({ ...claims, gaveUp }));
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

/** Lets every promise that is due run. */
export const pause = () => new Promise(setImmediate);

/** A tab at an address, running the real table and the real policy. At a class code, it plays the round that is due. */
export function openTab(computer, asked, setup, secret, ownServices = {}) {
  const server = slowServer(setup, secret);
  const services = {
    ...computer.browser(),
    post: server.post,
    announce() {},
    askToKeep() {},
    grade: async () => "facile",
    playAgainst: async () => ({ tries: 2 }),
    ...ownServices,
  };
  const tab = {
    server,
    services,
    asked,
    open(arrival, address = tab.asked, scoreToBeat = undefined) {
      tab.table?.close();
      tab.asked = address;
      tab.rounds = isRoundsTarget(address) ? roundsOpen(address, arrival, services) : undefined;
      const target = tab.rounds ? !tab.rounds.isOffered && roundsOf(address)[tab.rounds.rank] : address;
      const request = target && { asked: target, mode: modeOf(target), setup, scoreToBeat };
      tab.table = request
        ? openTable({ ...request, arrival: tab.rounds?.arrival ?? arrival }, services)
        : undefined;
      return tab;
    },
    /** « Ce n'était pas moi », at a class code. */
    startRoundsAgain() {
      roundsStartAgain(tab.asked, services);
      return tab.open("link");
    },
    async settle() {
      await pause();
      while (server.waiting.length > 0) {
        server.waiting.shift().reply();
        await pause();
      }
      return tab;
    },
    /** Leaves the guess on its way. */
    send(guess) {
      tab.table.dispatch({ type: "write", draft: `${guess}` });
      tab.table.dispatch({ type: "submit" });
      return tab;
    },
    async play(...guesses) {
      for (const guess of guesses) (await tab.settle()).send(guess);
      return tab.settle();
    },
    async press(type, fields = {}) {
      await tab.settle();
      tab.table.dispatch({ type, ...fields });
      return tab.settle();
    },
  };
  return tab.open("link");
}

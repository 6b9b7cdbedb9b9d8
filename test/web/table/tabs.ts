import { loadStatistics } from "../../../web/saves/device-statistics.ts";
import { setupOf } from "../../support/setups.ts";
import { openTab } from "../stand-ins.ts";

// Tabs at each kind of address, all with one secret, and what they show. The server plays numbers at every one.

export const setup = setupOf("number");
export const SECRET = 100;
export const TARGETS = {
  ordinary: { kind: "ordinary", setup },
  facile: { kind: "ordinary", setup: setupOf("number", "facile") },
  puzzle: { kind: "ordinary", setup: setupOf("mastermind"), isPuzzle: true },
  daily: { kind: "daily", setup, date: "today" },
  dailyPuzzle: { kind: "daily", setup: setupOf("mastermind"), date: "today", isPuzzle: true },
  challenge: { kind: "challenge", challenge: "a.b" },
  demon: { kind: "demon", setup },
  rounds: { kind: "rounds", classCode: "K7P4QX", setup },
};

export const open = (computer, target, services?) =>
  openTab(computer, TARGETS[target] ?? target, setup, SECRET, services);

export const guessesOf = ({ view }) => view.history.slice(view.given).map(({ guess }) => guess);

/** As in `7,100 replay`, or else what shows in the place of a game. */
export function shownIn({ table, rounds }) {
  if (!table) return rounds.isOffered ? "offered" : "card";
  const { phase, game } = table.current();
  return phase === "offered" || !game ? phase : `${guessesOf(game)}${game.isReplay ? " replay" : ""}`;
}

export function draftsIn({ table }) {
  const { game, input } = table.current();
  return (game ?? input).drafts;
}

export const playedOn = ({ device }) =>
  Object.values(loadStatistics(device).tallies).reduce((sum, { played }) => sum + played, 0);

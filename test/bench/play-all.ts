import { suggest } from "../../web/solver/suggest.ts";
import { gameNamed } from "../../worker/core/games/registry.ts";
import { allSecrets } from "../support/setups.ts";
import { timed } from "./cpu-time.ts";

/** Groups secrets by the row that the game's own scoring gives to a next guess. */
export function cluesTo(guess, secrets, { game, rules, history }) {
  const guesses = [...history.slice(-1).map((row) => row.guess), guess];
  const groups = new Map();
  for (const secret of secrets.filter((other) => other !== guess)) {
    const row = gameNamed(game).score(guesses, secret, rules).at(-1);
    const key = JSON.stringify(row);
    if (!groups.has(key)) groups.set(key, { row, secrets: [] });
    groups.get(key).secrets.push(secret);
  }
  return [...groups.values()];
}

/** Plays every secret through `suggest`, as a walk of the game tree with one call per position. */
export function playAll(setup, history = [], secrets = allSecrets(setup)) {
  const figures = {
    secrets: secrets.length,
    won: 0,
    total: 0,
    worst: 0,
    calls: 0,
    unproved: 0,
    slowestMs: 0,
  };
  function walk(position, left) {
    const { result, milliseconds } = timed(() => suggest(position));
    const { guess, optimal } = result;
    figures.slowestMs = Math.max(figures.slowestMs, milliseconds);
    figures.calls++;
    figures.unproved += optimal ? 0 : 1;
    figures.total += left.length;
    figures.won += left.includes(guess) ? 1 : 0;
    figures.worst = Math.max(figures.worst, position.history.length + 1);
    if (position.history.length + 1 === setup.rules.tries) return;
    for (const { row, secrets } of cluesTo(guess, left, position)) {
      walk({ ...position, history: [...position.history, row] }, secrets);
    }
  }
  walk({ ...setup, history }, secrets);
  return figures;
}

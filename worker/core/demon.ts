import { type Guess, gameNamed } from "./games/registry.ts";
import type { GameState } from "./play.ts";
import type { Position } from "./protocol.ts";
import type { Refusal } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { readSetup, type Setup, type SetupRequest } from "./setup.ts";

// The Démon has no fixed secret. Before each guess is scored, it swaps its secret for one that fits every
// past clue and leaves the player the most to search. So it never lies, and luck cannot help.

/** Draws a whole number from 0 to `count` − 1. */
export type Chance = (count: number) => number;

/** The secret to score this guess against. It does not depend on the last one, unless no other is left. */
export function dodge({ game, rules, secret, guesses }: GameState, guess: Guess, chance: Chance): Guess {
  const { demon, score } = gameNamed(game);
  const groups = demon.split(score(guesses, secret, rules), guess, rules);
  const most = Math.max(...groups.map(({ count }) => count));
  const largest = groups.filter(({ count }) => count === most);
  return largest.length > 0 ? (largest[chance(largest.length)]?.secretAt(chance(most)) as Guess) : secret;
}

/** The sizes of the groups that the Démon chose from at this row. It kept the largest. */
export function groupsAt({ game, rules, history }: Position, rank: number): number[] {
  const row = history[rank];
  const groups = row ? gameNamed(game).demon.split(history.slice(0, rank), row.guess, rules) : [];
  return groups.map(({ count }) => count);
}

export const fewestTries = ({ game, rules }: Setup): number => gameNamed(game).demon.fewestTries(rules);

export function readDemonSetup(request: SetupRequest): Result<Setup> {
  const asked = readSetup(request);
  if (!asked.ok) return asked;
  const { game } = asked.value;
  const { defaults, findConflict } = gameNamed(game).demon;
  const rules = { ...asked.value.rules, ...defaults, ...request.rules };
  const conflict = findConflict(rules);
  return conflict ? refuse(conflict) : accept({ game, rules });
}

/** These fields of a request or of an address each ask for a secret that is fixed. */
const FIXING = ["daily", "challenge", "classCode", "puzzle"];

export function findFixedSecret(fields: Record<string, unknown>): Refusal | undefined {
  const field = FIXING.find((name) => fields[name] !== undefined && fields[name] !== false);
  return field === undefined ? undefined : { reason: "demonHasNoSecret", field };
}

import { type Guess, gameNamed } from "./games/registry.ts";
import { type Result, refuse } from "./result.ts";
import type { Setup } from "./setup.ts";

/** A secret is read like a guess, except that a guess may lie outside the range. */
export function readSecret(input: unknown, { game, rules }: Setup): Result<Guess> {
  const { readGuess, countSecrets, secretAt, indexOfSecret } = gameNamed(game);
  const read = readGuess(input, rules);
  if (!read.ok) return read;
  const index = indexOfSecret(read.value, rules);
  const last = countSecrets(rules) - 1;
  if (index >= 0 && index <= last) return read;
  const [least, most] = [Number(secretAt(0, rules)), Number(secretAt(last, rules))];
  return refuse({ reason: "outOfRange", typed: String(read.value), least, most });
}

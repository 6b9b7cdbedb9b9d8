import { type Guess, gameNamed } from "../core/games/registry.ts";
import type { Setup } from "../core/setup.ts";

/**
 * Takes 32 random bytes as one huge number, modulo the count of secrets. With 4 bytes, some of two
 * billion secrets would be half again as likely as others. With 32, the bias is below 2^-224.
 */
export function secretFromBytes(bytes: Uint8Array, { game, rules }: Setup): Guess {
  const { countSecrets, secretAt } = gameNamed(game);
  const count = countSecrets(rules);
  const index = bytes.reduce((remainder, byte) => (remainder * 256 + byte) % count, 0);
  return secretAt(index, rules);
}

export function drawSecret(setup: Setup): Guess {
  return secretFromBytes(crypto.getRandomValues(new Uint8Array(32)), setup);
}

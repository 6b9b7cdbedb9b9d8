import { type Guess, gameNamed } from "../core/games/registry.ts";
import type { Setup } from "../core/setup.ts";
import type { Keyring } from "./keys.ts";

/** Gives 32 bytes for each step of a draw. Those of one step tell nothing of any other's. */
export type ByteSource = (step: number) => Promise<Uint8Array>;

export function randomBytes(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(32));
}

/**
 * Bytes that look random, yet are always the same for the same list. They come from the oldest key, so
 * that prepending a key changes nothing that was drawn from them.
 */
export async function derivedBytes(list: unknown[], { oldest }: Keyring): Promise<Uint8Array> {
  const text = new TextEncoder().encode(JSON.stringify(list));
  return new Uint8Array(await crypto.subtle.sign("HMAC", oldest.daily, text));
}

/**
 * Takes the bytes as one huge number, modulo `count`. With 4 bytes, some of two billion secrets would be
 * half again as likely as others. With 32, the bias is below 2^-224.
 */
export function rankFromBytes(bytes: Uint8Array, count: number): number {
  return bytes.reduce((remainder, byte) => (remainder * 256 + byte) % count, 0);
}

export const drawRank = (count: number): number => rankFromBytes(randomBytes(), count);

export function secretFromBytes(bytes: Uint8Array, { game, rules }: Setup): Guess {
  const { countSecrets, secretAt } = gameNamed(game);
  return secretAt(rankFromBytes(bytes, countSecrets(rules)), rules);
}

export function drawSecret(setup: Setup): Guess {
  return secretFromBytes(randomBytes(), setup);
}

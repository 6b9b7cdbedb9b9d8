import { type CompactDecryptResult, CompactEncrypt, compactDecrypt, errors } from "jose";
import { type Guess, gameNamed } from "../core/games/registry.ts";
import type { Setup } from "../core/setup.ts";
import type { Keyring, SubKeys } from "./keys.ts";

/** Every secret takes four bytes, so that the length of what hides it tells nothing. */
export const SECRET_BYTES = 4;

export function packSecret(secret: Guess, { game, rules }: Setup): Uint8Array {
  const bytes = new Uint8Array(SECRET_BYTES);
  new DataView(bytes.buffer).setUint32(0, gameNamed(game).indexOfSecret(secret, rules));
  return bytes;
}

export function unpackSecret(bytes: Uint8Array, { game, rules }: Setup): Guess {
  return gameNamed(game).secretAt(new DataView(bytes.buffer, bytes.byteOffset).getUint32(0), rules);
}

export function encrypt(bytes: Uint8Array, key: CryptoKey, typ?: string): Promise<string> {
  return new CompactEncrypt(bytes).setProtectedHeader({ alg: "dir", enc: "A256GCM", typ }).encrypt(key);
}

export function decrypt(jwe: string, key: CryptoKey): Promise<CompactDecryptResult> {
  return compactDecrypt(jwe, key, {
    keyManagementAlgorithms: ["dir"],
    contentEncryptionAlgorithms: ["A256GCM"],
    maxDecompressedLength: 0,
  });
}

/** What the first key that fits gives, or `undefined` when none does. */
export async function withAnyKey<Opened>(
  keyring: Keyring,
  open: (keys: SubKeys) => Promise<Opened>,
): Promise<Opened | undefined> {
  for (const keys of keyring.all) {
    try {
      return await open(keys);
    } catch (error) {
      if (!(error instanceof errors.JOSEError)) throw error;
    }
  }
  return undefined;
}

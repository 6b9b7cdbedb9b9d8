import { findKeyFault, type KeyFault, splitKeys } from "./key-list.ts";

/** One sub-key for each purpose, so that nothing made for one can pass for another. */
export interface SubKeys {
  signing: CryptoKey;
  secret: CryptoKey;
  challenge: CryptoKey;
  daily: CryptoKey;
}

export interface Keyring {
  /** Makes every new token. */
  newest: SubKeys;
  oldest: SubKeys;
  all: SubKeys[];
}

export class UnusableKeys extends Error {
  constructor(readonly fault: KeyFault) {
    super(fault.reason);
  }
}

const HMAC = { name: "HMAC", hash: "SHA-256", length: 256 };
const AES = { name: "AES-GCM", length: 256 };
const encoder = new TextEncoder();

async function deriveSubKeys(key: string): Promise<SubKeys> {
  const material = await crypto.subtle.importKey("raw", encoder.encode(key), "HKDF", false, ["deriveKey"]);
  const derive = (purpose: string, algorithm: typeof AES): Promise<CryptoKey> =>
    crypto.subtle.deriveKey(
      { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: encoder.encode(`mystere ${purpose}`) },
      material,
      algorithm,
      false,
      algorithm === AES ? ["encrypt", "decrypt"] : ["sign", "verify"],
    );
  return {
    signing: await derive("signing", HMAC),
    secret: await derive("secret", AES),
    challenge: await derive("challenge", AES),
    daily: await derive("daily", HMAC),
  };
}

/** Holds finished keys, not a promise: on Workers, one request must not wait for another's work. */
let imported: { gameKeys: string; keyring: Keyring } | undefined;

/** Imports the keys once for each isolate, since that costs more than using them. */
export async function keyringOf(gameKeys = ""): Promise<Keyring> {
  if (imported?.gameKeys === gameKeys) return imported.keyring;
  const fault = findKeyFault(gameKeys);
  if (fault) throw new UnusableKeys(fault);
  const all = await Promise.all(splitKeys(gameKeys).map(deriveSubKeys));
  const keyring = { newest: all[0] as SubKeys, oldest: all.at(-1) as SubKeys, all };
  imported = { gameKeys, keyring };
  return keyring;
}

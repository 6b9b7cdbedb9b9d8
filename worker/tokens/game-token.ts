import { CompactSign, compactVerify } from "jose";
import type { GameState } from "../core/play.ts";
import type { Keyring } from "./keys.ts";
import { decrypt, encrypt, packSecret, unpackSecret, withAnyKey } from "./sealing.ts";

const FORMAT_VERSION = 1;

// jose's JWT classes would also copy the claims and look for dates, which slows every guess for nothing.
const HEADER = { alg: "HS256", typ: "JWT" };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Anyone can read a signed JWT, so `secret` is encrypted. */
type Claims = Omit<GameState, "secret"> & { v: number; secret: string };

export interface OpenedGame {
  state: GameState;
  /** The encrypted secret, when the newest key made it: the next token reuses it and saves the work. */
  sealedSecret?: string;
}

export async function makeToken({ state, sealedSecret }: OpenedGame, { newest }: Keyring): Promise<string> {
  const { game, rules, guesses, gaveUp, given, demon } = state;
  const secret = sealedSecret ?? (await encrypt(packSecret(state.secret, state), newest.secret));
  const claims: Claims = { v: FORMAT_VERSION, game, rules, guesses, gaveUp, given, demon, secret };
  return new CompactSign(encoder.encode(JSON.stringify(claims)))
    .setProtectedHeader(HEADER)
    .sign(newest.signing);
}

export function openToken(token: string, keyring: Keyring): Promise<OpenedGame | undefined> {
  return withAnyKey(keyring, async (keys) => {
    const verified = await compactVerify(token, keys.signing, { algorithms: [HEADER.alg] });
    const claims: Claims = JSON.parse(decoder.decode(verified.payload));
    if (claims.v !== FORMAT_VERSION) return undefined;
    const { game, rules, guesses, gaveUp, given, demon } = claims;
    const { plaintext } = await decrypt(claims.secret, keys.secret);
    return {
      state: { game, rules, guesses, gaveUp, given, demon, secret: unpackSecret(plaintext, claims) },
      ...(keys === keyring.newest && { sealedSecret: claims.secret }),
    };
  });
}

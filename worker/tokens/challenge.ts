import type { Guess } from "../core/games/registry.ts";
import type { Setup } from "../core/setup.ts";
import type { Keyring } from "./keys.ts";
import { fromRuleList, type RuleList, toRuleList } from "./rule-list.ts";
import { decrypt, encrypt, packSecret, SECRET_BYTES, unpackSecret, withAnyKey } from "./sealing.ts";

const FORMAT_VERSION = 1;
const TYPE = "challenge";

/** What a game starts from. */
export interface Start {
  setup: Setup;
  secret: Guess;
}

/** The secret's four bytes, then the version and the rules as a list, which is short enough for a QR code. */
export async function makeChallenge({ setup, secret }: Start, { newest }: Keyring): Promise<string> {
  const list = new TextEncoder().encode(JSON.stringify([FORMAT_VERSION, ...toRuleList(setup)]));
  const jwe = await encrypt(Uint8Array.of(...packSecret(secret, setup), ...list), newest.challenge, TYPE);
  // With `dir`, a JWE's second part is empty, and link detectors cut a link at two dots.
  return jwe.replace("..", ".");
}

export function openChallenge(challenge: string, keyring: Keyring): Promise<Start | undefined> {
  return withAnyKey(keyring, async (keys) => {
    const { plaintext, protectedHeader } = await decrypt(challenge.replace(".", ".."), keys.challenge);
    const json = new TextDecoder().decode(plaintext.subarray(SECRET_BYTES));
    const [version, ...list]: [number, ...RuleList] = JSON.parse(json);
    if (protectedHeader.typ !== TYPE || version !== FORMAT_VERSION) return undefined;
    const setup = fromRuleList(list);
    return { setup, secret: unpackSecret(plaintext, setup) };
  });
}

import { type ClassGame, CODE_CHARACTERS, CODE_LENGTH, checkCharacterFor } from "../core/class-code.ts";
import { type Guess, gameNamed } from "../core/games/registry.ts";
import { presetOf, type Setup } from "../core/setup.ts";
import { derivedBytes, randomBytes, rankFromBytes, secretFromBytes } from "./draw.ts";
import type { Keyring } from "./keys.ts";

const FORMAT_VERSION = 1;

/** Even with no vowel, a class would read these aloud. They are never drawn, though they are accepted. */
const RUDE = /FDP|NTM|PTN|MRD|PD|PQ|KKK|XXX|WTF|FCK/;

function drawCharacter(): string {
  return CODE_CHARACTERS.charAt(rankFromBytes(randomBytes(), CODE_CHARACTERS.length));
}

/** `setup` must be one of the presets: a code has no room for other rules. */
export function drawClassCode(setup: Setup): string {
  const preset = presetOf(setup);
  if (preset === undefined) throw new Error("A class code needs a preset.");
  const drawn = Array.from({ length: CODE_LENGTH - 2 }, drawCharacter).join("");
  const start = gameNamed(setup.game).classLetters[preset] + drawn;
  const code = start + checkCharacterFor(start);
  return RUDE.test(code) ? drawClassCode(setup) : code;
}

/** Secrets are drawn one after another, and any that came up in an earlier round is passed over. */
export async function roundSecret(
  { classCode, setup }: ClassGame,
  round: number,
  keyring: Keyring,
): Promise<Guess> {
  const secrets = new Set<Guess>();
  for (let step = 0; ; step++) {
    const bytes = await derivedBytes([FORMAT_VERSION, "class", step, classCode], keyring);
    const secret = secretFromBytes(bytes, setup);
    if (secrets.add(secret).size === round) return secret;
  }
}

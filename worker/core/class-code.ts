import { MOST_TRIES } from "./games/game.ts";
import { GAME_NAMES, gameNamed } from "./games/registry.ts";
import type { View } from "./protocol.ts";
import { excerpt } from "./refusal.ts";
import { accept, type Result, refuse } from "./result.ts";
import { checkRule, presetNamesOf, presetSetup, type Setup } from "./setup.ts";
import { isTooLong, MOST_CHARACTERS, toPlainCharacters, unwrapSentence } from "./typed-text.ts";

export const CLASS_ROUNDS = 5;

/** A preset with no limit gets this one, so that every round ends and has a score. */
const TRIES_IF_UNLIMITED = 12;

/** A code is the letter of its preset, four characters drawn at random, and one that checks the others. */
export const CODE_LENGTH = 6;

/**
 * No vowel, so that no word comes up, and nothing that chalk turns into something else: 0, 1 and L are
 * out, and so are Z, S, G and B, which pass for 2, 5, 6 and 8. The check needs their count, 23, to be prime.
 */
export const CODE_CHARACTERS = "23456789CDFHJKMNPQRTVWX";

/** A class code in its one right spelling, and the rules of its rounds. */
export interface ClassGame {
  classCode: string;
  setup: Setup;
}

/**
 * As in an ISBN, each place has its own weight, from 6 down to 1. A slip or a swap changes the sum by a
 * product of two numbers below 23, which is never a multiple of that prime. So the remainder changes too.
 */
export function checkCharacterFor(start: string): string {
  const base = CODE_CHARACTERS.length;
  const sum = [...start].reduce(
    (total, character, place) => total + (CODE_LENGTH - place) * CODE_CHARACTERS.indexOf(character),
    0,
  );
  return CODE_CHARACTERS.charAt(base - 1 - (sum % base));
}

function roundSetupFor(letter: string): Setup | undefined {
  for (const game of GAME_NAMES) {
    const preset = presetNamesOf(game).find((name) => gameNamed(game).classLetters[name] === letter);
    if (preset === undefined) continue;
    const { rules } = presetSetup(game, preset);
    return { game, rules: { ...rules, tries: rules.tries ?? TRIES_IF_UNLIMITED } };
  }
  return undefined;
}

/** What is left of a typed code without its case, spaces, hyphens, quotes and final punctuation. */
export function tidyClassCode(text: string): string {
  return unwrapSentence(toPlainCharacters(text.normalize("NFKC")))
    .replace(/[\s-]/g, "")
    .toUpperCase();
}

/** The blackboard shows the code after the site's address, and some pupils copy the whole line. */
function withoutAddress(text: string): string {
  const [, code = text] = /classCode=([^&#]*)/i.exec(text) ?? /[.:].*\/([^/?#]+)/.exec(text) ?? [];
  return code;
}

/** Needs no key, so that the page can refuse a slip at once, and draw the board before the server replies. */
export function readClassCode(input: unknown): Result<ClassGame> {
  if (typeof input !== "string") return refuse({ reason: "notClassCode", typed: excerpt(input) });
  if (isTooLong(input)) return refuse({ reason: "tooLong", most: MOST_CHARACTERS });
  const classCode = tidyClassCode(withoutAddress(input.trim()));
  if (classCode === "") return refuse({ reason: "emptyClassCode" });

  const stranger = [...classCode].find((character) => !CODE_CHARACTERS.includes(character));
  if (stranger !== undefined) return refuse({ reason: "classCodeCharacter", typed: stranger });
  if (classCode.length !== CODE_LENGTH) {
    return refuse({ reason: "classCodeLength", needed: CODE_LENGTH, found: classCode.length });
  }
  const setup = roundSetupFor(classCode.charAt(0));
  return setup && classCode.endsWith(checkCharacterFor(classCode.slice(0, -1)))
    ? accept({ classCode, setup })
    : refuse({ reason: "wrongClassCode", typed: classCode });
}

export function readRound(input: unknown): Result<number> {
  const refusal = checkRule({ kind: "integer", least: 1, most: CLASS_ROUNDS }, input);
  return refusal ? refuse({ ...refusal, field: "round" }) : accept(Number(input));
}

/** The limit plus one, so that a loss is worse than any win. */
export const scoreOfLoss = ({ tries }: Setup["rules"]): number => (tries ?? MOST_TRIES) + 1;

export function roundScore({ status, history, rules }: Pick<View, "status" | "history" | "rules">): number {
  return status === "won" ? history.length : scoreOfLoss(rules);
}

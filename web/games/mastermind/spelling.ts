import { COLOUR_DIGITS, COLOUR_LETTERS } from "../../../worker/core/games/mastermind/colours.ts";
import { readCode, readCodeWithoutLetters } from "../../../worker/core/games/mastermind/read-code.ts";
import type { CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import type { Result } from "../../../worker/core/result.ts";
import { language } from "../../text/language.ts";

// Codes are held as letters, which are French initials. In English, where green would be V and G grey,
// a player reads and types digits instead.

export function spell(code: string): string {
  if (language() === "fr") return code;
  return [...code].map((letter) => COLOUR_DIGITS[COLOUR_LETTERS.indexOf(letter)] ?? letter).join("");
}

export function readSpelled(typed: string, rules: CodeRules): Result<string> {
  return language() === "fr" ? readCode(typed, rules) : readCodeWithoutLetters(typed, rules);
}

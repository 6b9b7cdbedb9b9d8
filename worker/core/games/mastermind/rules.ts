import { isCount } from "../../json.ts";
import { type DemonRules, type Game, TRIES_FIELD } from "../game.ts";
import { allCodes, codeFinder, numbersIn } from "./code-sets.ts";
import { paletteOf } from "./colours.ts";
import { type CodeRefusal, en, fr } from "./messages.ts";
import { readCode } from "./read-code.ts";

export type CodeRules = { pegs: number; colors: number; tries: number | null; repeats: boolean };
export type KeyPegs = { black: number; white: number };
export type CodeRow = { guess: string } & KeyPegs;

export interface CodeTypes {
  rules: CodeRules;
  preset: "nsi" | "classique" | "super";
  guess: string;
  row: CodeRow;
  refusal: CodeRefusal;
  board: { palette: string };
}

/** Blacks are matched first. A white then uses up one peg of the secret, so that each counts once. */
export function scoreCode(guess: string, secret: string): KeyPegs {
  const unmatched = [...secret].filter((peg, slot) => peg !== guess[slot]);
  const misplaced = [...guess].filter((peg, slot) => peg !== secret[slot]);
  let white = 0;
  for (const peg of misplaced) {
    const match = unmatched.indexOf(peg);
    if (match >= 0) {
      unmatched.splice(match, 1);
      white++;
    }
  }
  return { black: guess.length - misplaced.length, white };
}

/** The colours that may follow the first pegs of a code. */
function choicesAfter(start: string, rules: CodeRules): string[] {
  return [...paletteOf(rules)].filter((letter) => rules.repeats || !start.includes(letter));
}

/** How many ways there are to finish a code that has `filled` pegs. */
function countEndings(filled: number, rules: CodeRules): number {
  if (filled === rules.pegs) return 1;
  return (rules.repeats ? rules.colors : rules.colors - filled) * countEndings(filled + 1, rules);
}

/** Codes are numbered in dictionary order, with the palette as the alphabet. Tokens rely on it. */
function secretAt(index: number, rules: CodeRules): string {
  let code = "";
  while (code.length < rules.pegs) {
    const choices = choicesAfter(code, rules);
    code += choices[Math.floor(index / countEndings(code.length + 1, rules)) % choices.length];
  }
  return code;
}

function indexOfSecret(code: string, rules: CodeRules): number {
  return [...code].reduce((index, letter, slot) => {
    return index + choicesAfter(code.slice(0, slot), rules).indexOf(letter) * countEndings(slot + 1, rules);
  }, 0);
}

/** Every clue but the one that wins. */
function missesWith(pegs: number): KeyPegs[] {
  const upTo = (most: number): number[] => [...Array(most + 1).keys()];
  return upTo(pegs - 1).flatMap((black) => upTo(pegs - black).map((white) => ({ black, white })));
}

const demon: DemonRules<CodeTypes> = {
  // Its target is known only for these two, by a search of every game.
  presets: ["nsi", "classique"],
  defaults: {},
  findConflict: (rules) =>
    demon.presets.some((name) => JSON.stringify(codeGame.presets[name]) === JSON.stringify(rules))
      ? undefined
      : { reason: "demonPresets", allowed: demon.presets },
  fewestTries: () => 5,
  split(history, guess, rules) {
    const codesFitting = codeFinder(rules);
    const left = history.reduce((codes, row) => codes & codesFitting(row), allCodes(rules));
    return missesWith(rules.pegs)
      .map((clue) => numbersIn(left & codesFitting({ guess, ...clue })))
      .filter((numbers) => numbers.length > 0)
      .map((numbers) => ({
        count: numbers.length,
        secretAt: (rank: number) => secretAt(numbers[rank] as number, rules),
      }));
  },
};

function preset(pegs: number, colors: number, tries: number): CodeRules {
  return { pegs, colors, tries, repeats: true };
}

export const codeGame: Game<CodeTypes> = {
  messages: { fr, en },
  defaultPreset: "nsi",
  presets: { nsi: preset(4, 5, 12), classique: preset(4, 6, 10), super: preset(5, 8, 12) },
  ladder: ["nsi", "classique", "super"],
  classLetters: { nsi: "K", classique: "M", super: "P" },
  puzzlePresets: ["nsi", "classique"],
  demon,
  fields: {
    pegs: { kind: "integer", least: 2, most: 6 },
    colors: { kind: "integer", least: 2, most: 10 },
    tries: TRIES_FIELD,
    repeats: { kind: "boolean" },
  },
  findConflict: ({ pegs, colors, repeats }) =>
    repeats || colors >= pegs ? undefined : { reason: "tooFewColours", field: "colors", pegs },
  readGuess: readCode,
  readSecret: readCode,
  countSecrets: (rules) => countEndings(0, rules),
  secretAt,
  indexOfSecret,
  score: (guesses, secret) => guesses.map((guess) => ({ guess, ...scoreCode(guess, secret) })),
  hasClue: ({ guess, black, white }) =>
    isCount(black) && isCount(white) && black + white <= String(guess).length,
  isSameClue: (one, other) => one.black === other.black && one.white === other.white,
  asksBeforeRepeat: true,
  board: (_history, rules) => ({ palette: paletteOf(rules) }),
};

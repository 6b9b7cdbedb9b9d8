import { isCount } from "../../json.ts";
import { excerpt } from "../../refusal.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { isTooLong, MOST_CHARACTERS, toPlainCharacters, unwrap, unwrapSentence } from "../../typed-text.ts";
import { COLOUR_DIGITS, COLOUR_NAMES, ENGLISH_COLOUR_NAMES, paletteOf } from "./colours.ts";
import type { CodeRules } from "./rules.ts";

/** The last two are the commas of Arabic and of Chinese keyboards. */
const SEPARATORS = /[\s,;/|\-\u060c\u3001]+/;

/** Listed once, since every guess looks up each of its pegs. */
const RANK_BY_SPELLING = new Map(
  COLOUR_NAMES.flatMap((name, rank) =>
    [name, name[0], ENGLISH_COLOUR_NAMES[rank], COLOUR_DIGITS[rank], String(rank + 1)].map((spelling) => [
      spelling?.toUpperCase(),
      rank,
    ]),
  ),
);

/** The rank of the colour that a letter, a digit or a name stands for, or -1. */
const rankOfColour = (typed: string): number =>
  RANK_BY_SPELLING.get(typed.toUpperCase().replace("GRAY", "GREY")) ?? -1;

const isColour = (typed: string): boolean => rankOfColour(typed) >= 0;

/** Each character of a code stands alone, so normalising is safe here: `①` can only be the first colour. */
const toPlainPegs = (text: string): string => toPlainCharacters(text.normalize("NFKC"));

function splitPegs(text: string): string[] {
  const words = unwrapSentence(toPlainPegs(text)).split(SEPARATORS).map(unwrap).filter(Boolean);
  const [first = ""] = words;
  const isName = isColour(first) && first !== "10";
  // Alone, a word that is no colour's name is a run of pegs, such as `JJOV`, `1025` or `10`.
  if (words.length === 1 && !isName) return [...first];
  // Among others, it is one peg (`jaune`, `10`), a short run (`JJ`), or a mistake to be quoted whole.
  return words.flatMap((word) => (!isColour(word) && [...word].every(isColour) ? [...word] : word));
}

/** An item of a list is always one peg. Its excerpt is enough, since no colour has a longer name. */
function pegOfItem(item: unknown): string {
  return typeof item === "string" ? unwrap(toPlainPegs(excerpt(item))) : excerpt(item);
}

/** Cuts a text, a list or an integer into pegs, which may not all be colours. */
function readPegs(input: unknown, needed: number): Result<string[]> {
  if (Array.isArray(input)) {
    if (input.length > needed) return refuse({ reason: "pegCount", needed, found: input.length });
    return accept(input.map(pegOfItem));
  }
  if (isCount(input)) return accept([...String(input)]);
  if (typeof input !== "string") return refuse({ reason: "notCode", typed: excerpt(input) });
  return isTooLong(input) ? refuse({ reason: "tooLong", most: MOST_CHARACTERS }) : accept(splitPegs(input));
}

/** Reads a row of colours as people type it and as programs print it, and gives its letters. */
export function readCode(input: unknown, rules: CodeRules): Result<string> {
  const read = readPegs(input, rules.pegs);
  if (!read.ok) return read;
  const pegs = read.value;
  const hasDigits = pegs.some((peg) => /^\d+$/.test(peg));
  if (hasDigits && pegs.some((peg) => /^\p{L}+$/u.test(peg))) {
    return refuse({ reason: "mixedCode", typed: excerpt(pegs.join("")) });
  }

  const palette = paletteOf(rules);
  const letters: string[] = [];
  for (const peg of pegs) {
    const letter = palette[rankOfColour(peg)];
    if (letter === undefined) {
      const allowed = [...(hasDigits ? COLOUR_DIGITS.slice(0, rules.colors) : palette)];
      return refuse({ reason: "unknownColour", typed: excerpt(peg), allowed });
    }
    letters.push(letter);
  }
  if (letters.length !== rules.pegs) {
    return refuse({ reason: "pegCount", needed: rules.pegs, found: letters.length });
  }
  const repeated = letters.find((letter, slot) => letters.indexOf(letter) < slot);
  if (repeated && !rules.repeats) return refuse({ reason: "repeatedColour", colour: repeated });
  return accept(letters.join(""));
}

/** For someone who would take G for green. Digits and whole names cannot be misread. */
export function readCodeWithoutLetters(text: string, rules: CodeRules): Result<string> {
  const pegs = readPegs(text, rules.pegs);
  if (!pegs.ok) return pegs;
  const isName = (peg: string): boolean =>
    peg.length > 1 && isColour(peg) && rankOfColour(peg) < rules.colors;
  const odd = pegs.value.find((peg) => !/^\d+$/.test(peg) && !isName(peg));
  if (odd) return refuse({ reason: "notColourDigit", typed: excerpt(odd), colors: rules.colors });
  return readCode(text, rules);
}

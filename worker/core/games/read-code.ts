import { excerpt, type GuessRefusal } from "../refusal.ts";
import { accept, type Result, refuse } from "../result.ts";
import { COLOUR_DIGITS, COLOUR_NAMES, paletteOf } from "./colours.ts";
import type { CodeRules } from "./mastermind.ts";

/** The rank of the colour that a letter, a digit or a name stands for, or -1. */
function rankOfColour(typed: string): number {
  const word = typed.toUpperCase();
  return COLOUR_NAMES.findIndex((name, rank) =>
    [name.toUpperCase(), name[0], COLOUR_DIGITS[rank], String(rank + 1)].includes(word),
  );
}

const isColour = (typed: string): boolean => rankOfColour(typed) >= 0;

function splitPegs(text: string): string[] {
  const words = text.split(/[\s,;-]+/).filter(Boolean);
  // Alone, a word is a run of pegs, such as `JJOV` or `1025`.
  if (words.length === 1) return [...words.join("")];
  // Among others, it is one peg (`jaune`, `10`), a short run (`JJ`), or a mistake to be quoted whole.
  return words.flatMap((word) => (!isColour(word) && [...word].every(isColour) ? [...word] : word));
}

/** Reads a row of colours as people type it, and gives its letters. */
export function readCode(input: unknown, rules: CodeRules): Result<string, GuessRefusal> {
  if (typeof input !== "string" && !Array.isArray(input)) {
    return refuse({ reason: "notCode", typed: excerpt(input) });
  }
  const pegs = typeof input === "string" ? splitPegs(input.normalize("NFKC")) : input.map(excerpt);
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
    return refuse({ reason: "pegCount", needed: rules.pegs, given: letters.length });
  }
  const repeated = letters.find((letter, slot) => letters.indexOf(letter) < slot);
  if (repeated && !rules.repeats) return refuse({ reason: "repeatedColour", colour: repeated });
  return accept(letters.join(""));
}

import { excerpt } from "../refusal.ts";
import { accept, type Result, refuse } from "../result.ts";
import { COLOUR_DIGITS, COLOUR_NAMES, paletteOf } from "./colours.ts";
import type { CodeRules } from "./mastermind.ts";

/** The rank of the colour that a letter, a digit or a name stands for, or -1. */
export function rankOfColour(typed: string): number {
  const word = typed.toUpperCase();
  return COLOUR_NAMES.findIndex((name, rank) =>
    [name.toUpperCase(), name[0], COLOUR_DIGITS[rank], String(rank + 1)].includes(word),
  );
}

/** `JJOV` is one peg a character, and `J J O V` or `jaune jaune orange vert` one peg a word. */
function splitPegs(text: string): string[] {
  const words = text.split(/[\s,;-]+/).filter(Boolean);
  return words.flatMap((word) => {
    const isRun = [...word].every((character) => rankOfColour(character) >= 0);
    if (words.length > 1) return isRun && word !== "10" ? [...word] : word;
    return !isRun && rankOfColour(word) >= 0 ? word : [...word];
  });
}

/** Reads a row of colours as people type it, and gives its letters. */
export function readCode(input: unknown, rules: CodeRules): Result<string> {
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

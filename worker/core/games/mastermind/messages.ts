import * as english from "../../messages/en.ts";
import * as french from "../../messages/fr.ts";
import type { GameMessages } from "../game.ts";
import { COLOUR_DIGITS, COLOUR_LETTERS, COLOUR_NAMES, ENGLISH_COLOUR_NAMES } from "./colours.ts";
import type { CodeTypes } from "./rules.ts";

export type CodeRefusal =
  | { reason: "notCode"; typed: string }
  | { reason: "mixedCode"; typed: string }
  | { reason: "unknownColour"; typed: string; allowed: string[] }
  | { reason: "notColourDigit"; typed: string; colors: number }
  | { reason: "pegCount"; needed: number; found: number }
  | { reason: "repeatedColour"; colour: string }
  | { reason: "tooFewColours"; pegs: number };

const keyToDigits = (names: string[], colors: number): string =>
  names
    .slice(0, colors)
    .map((name, rank) => `${COLOUR_DIGITS[rank]}\u00a0=\u00a0${name.toLowerCase()}`)
    .join(", ");

export const fr: GameMessages<CodeTypes> = {
  name: "Code mystère",
  presets: { nsi: "Découverte", classique: "Classique", super: "Super" },
  refusals: {
    notCode: ({ typed }) => `Il faut un texte comme "JJOV" ou une liste de couleurs${french.instead(typed)}.`,
    mixedCode: ({ typed }) => `« ${typed} » mélange lettres et chiffres.`,
    unknownColour: ({ typed, allowed }) =>
      `« ${typed} » n’est pas une couleur de cette partie. Choisissez parmi ${allowed.join(", ")}.`,
    notColourDigit: ({ typed, colors }) =>
      `Tapez le chiffre d’une couleur${french.instead(typed)} : ${keyToDigits(COLOUR_NAMES, colors)}.`,
    pegCount: ({ needed, found }) => `Il faut ${needed} pions ; il y en a ${found}.`,
    repeatedColour: ({ colour }) => `« ${colour} » est répété : ici, chaque couleur ne sert qu’une fois.`,
    tooFewColours: ({ pegs }) => `Sans répétition, il faut au moins ${pegs} couleurs.`,
  },
};

export const en: GameMessages<CodeTypes> = {
  name: "Mystery Code",
  presets: { nsi: "Discovery", classique: "Classic", super: "Super" },
  refusals: {
    notCode: ({ typed }) => `Give text such as "JJOV" or a list of colours${english.instead(typed)}.`,
    mixedCode: ({ typed }) => `“${typed}” mixes letters and digits.`,
    unknownColour: ({ typed, allowed }) =>
      `“${typed}” is not a colour of this game. Choose from ${allowed.join(", ")}.`,
    notColourDigit: ({ typed, colors }) =>
      `Type a colour’s digit${english.instead(typed)}: ${keyToDigits(ENGLISH_COLOUR_NAMES, colors)}.`,
    pegCount: ({ needed, found }) => `This takes ${needed} pegs, not ${found}.`,
    repeatedColour: ({ colour }) =>
      `${ENGLISH_COLOUR_NAMES[COLOUR_LETTERS.indexOf(colour)]} is repeated: here, each colour is used only once.`,
    tooFewColours: ({ pegs }) => `Without repeats, there must be at least ${pegs} colours.`,
  },
};

import * as english from "../../messages/en.ts";
import * as french from "../../messages/fr.ts";
import type { GameMessages } from "../game.ts";
import type { CodeTypes } from "./rules.ts";

export type CodeRefusal =
  | { reason: "notCode"; typed: string }
  | { reason: "mixedCode"; typed: string }
  | { reason: "unknownColour"; typed: string; allowed: string[] }
  | { reason: "pegCount"; needed: number; found: number }
  | { reason: "repeatedColour"; colour: string }
  | { reason: "tooFewColours"; pegs: number }
  | { reason: "demonPresets"; allowed: string[] };

export const fr: GameMessages<CodeTypes> = {
  name: "Code mystère",
  presets: { nsi: "NSI", classique: "Classique", super: "Super" },
  refusals: {
    notCode: ({ typed }) => `Il faut un texte comme "JJOV" ou une liste de couleurs${french.instead(typed)}.`,
    mixedCode: ({ typed }) => `« ${typed} » mélange lettres et chiffres.`,
    unknownColour: ({ typed, allowed }) =>
      `« ${typed} » n’est pas une couleur de cette partie. Choisissez parmi ${allowed.join(", ")}.`,
    pegCount: ({ needed, found }) => `Il faut ${needed} pions ; il y en a ${found}.`,
    repeatedColour: ({ colour }) => `« ${colour} » est répété : ici, chaque couleur ne sert qu’une fois.`,
    tooFewColours: ({ pegs }) => `Sans répétition, il faut au moins ${pegs} couleurs.`,
    demonPresets: ({ allowed }) =>
      `Le Démon ne joue qu’aux niveaux ${allowed.join(" et ")}, sans règle modifiée.`,
  },
};

export const en: GameMessages<CodeTypes> = {
  name: "Mystery Code",
  presets: { nsi: "NSI", classique: "Classic", super: "Super" },
  refusals: {
    notCode: ({ typed }) => `Give text such as "JJOV" or a list of colours${english.instead(typed)}.`,
    mixedCode: ({ typed }) => `“${typed}” mixes letters and digits.`,
    unknownColour: ({ typed, allowed }) =>
      `“${typed}” is not a colour of this game. Choose from ${allowed.join(", ")}.`,
    pegCount: ({ needed, found }) => `This takes ${needed} pegs, not ${found}.`,
    repeatedColour: ({ colour }) => `“${colour}” is repeated: here, each colour is used only once.`,
    tooFewColours: ({ pegs }) => `Without repeats, there must be at least ${pegs} colours.`,
    demonPresets: ({ allowed }) =>
      `The Demon plays only the presets ${allowed.join(" and ")}, with no rule changed.`,
  },
};

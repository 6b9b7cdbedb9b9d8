import type { GuessRefusal } from "../refusal.ts";
import type { Wording } from "./wording.ts";

export const number = (value: number): string => value.toLocaleString("fr");

/** In French, zero takes the singular. */
export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount < 2 ? noun : plural}`;

const MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(
  " ",
);

export function day(date: string): string {
  const rank = Number(date.slice(8));
  return `${rank === 1 ? "1er" : rank} ${MONTHS[Number(date.slice(5, 7)) - 1]}`;
}

/** The Worker puts these in link previews, and the page in its headings. */
export const names = {
  games: { number: "Nombre mystère", mastermind: "Code mystère" },
  presets: {
    facile: "Facile",
    normal: "Normal",
    difficile: "Difficile",
    impossible: "Impossible",
    classique: "Classique",
    nsi: "NSI",
    super: "Super",
  } as Record<string, string>,
  custom: "Personnalisé",
  reverse: "L’ordinateur devine",
  daily: "Jeu du jour",
  dailyOn: (date: string) => `Jeu du ${day(date)}`,
  challenge: (label: string) => `Défi ${label}`,
};

export type Names = typeof names;

export const instead = (typed: string): string => (typed.trim() === "" ? "" : `, et non « ${typed} »`);

export const guessRefusals: Wording<GuessRefusal> = {
  tooLong: ({ most }) => `Ce texte est trop long : ${most} caractères au plus.`,
  emptyNumber: () => "Tapez un nombre entier.",
  notWholeNumber: ({ typed }) => `« ${typed} » n’est pas un nombre entier.`,
  decimalMark: ({ typed }) => `Un nombre entier n’a ni virgule ni point : « ${typed} ».`,
  tooManyDigits: ({ most }) => `Ce nombre est trop long : ${most} chiffres au plus.`,
  notCode: ({ typed }) => `Il faut un texte comme "JJOV" ou une liste de couleurs${instead(typed)}.`,
  mixedCode: ({ typed }) => `« ${typed} » mélange lettres et chiffres.`,
  unknownColour: ({ typed, allowed }) =>
    `« ${typed} » n’est pas une couleur de cette partie. Choisissez parmi ${allowed.join(", ")}.`,
  pegCount: ({ needed, given }) => `Il faut ${needed} pions ; il y en a ${given}.`,
  repeatedColour: ({ colour }) => `« ${colour} » est répété : ici, chaque couleur ne sert qu’une fois.`,
};

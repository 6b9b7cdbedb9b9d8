import type { RefusalWording } from "./wording.ts";

export const number = (value: number): string => value.toLocaleString("fr");

/** In French, zero takes the singular. */
export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount < 2 ? noun : plural}`;

const instead = (typed: string): string => (typed.trim() === "" ? "" : `, et non « ${typed} »`);

export const refusals: RefusalWording = {
  inField: (field) => `Le paramètre « ${field} » est refusé.`,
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
  unknownGame: ({ typed, allowed }) => `Il faut un jeu parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownPreset: ({ typed, allowed }) => `Il faut un niveau parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownRule: ({ allowed }) => `Les règles de ce jeu sont ${allowed.join(", ")}.`,
  outOfRange: ({ typed, least, most }) =>
    `Il faut un nombre entier de ${number(least)} à ${number(most)}${instead(typed)}.`,
  notChoice: ({ typed, allowed }) => `Il faut ${allowed.join(" ou ")}${instead(typed)}.`,
  quotedValue: ({ typed }) => `Écrivez ${typed} sans guillemets.`,
  emptyRange: ({ min }) => `Le maximum doit dépasser le minimum, ${number(min)}.`,
  tooFewColours: ({ pegs }) => `Sans répétition, il faut au moins ${pegs} couleurs.`,
  givenTwice: () => "Il figure deux fois, avec deux valeurs différentes.",
};

import * as english from "../../messages/en.ts";
import * as french from "../../messages/fr.ts";
import type { GameMessages } from "../game.ts";
import type { NumberTypes } from "./rules.ts";

export type NumberRefusal =
  | { reason: "emptyNumber" }
  | { reason: "notWholeNumber"; typed: string }
  | { reason: "decimalMark"; typed: string }
  | { reason: "tooManyDigits"; most: number }
  | { reason: "emptyRange"; min: number }
  | { reason: "demonAndTrends" };

export const fr: GameMessages<NumberTypes> = {
  name: "Nombre mystère",
  presets: {
    facile: "Facile",
    normal: "Normal",
    difficile: "Difficile",
    impossible: "Impossible",
    classique: "Classique",
  },
  refusals: {
    emptyNumber: () => "Tapez un nombre entier.",
    notWholeNumber: ({ typed }) => `« ${typed} » n’est pas un nombre entier.`,
    decimalMark: ({ typed }) => `Un nombre entier n’a ni virgule ni point : « ${typed} ».`,
    tooManyDigits: ({ most }) => `Ce nombre est trop long : ${most} chiffres au plus.`,
    emptyRange: ({ min }) => `Le maximum doit dépasser le minimum, ${french.number(min)}.`,
    demonAndTrends: () => "Le Démon ne joue pas avec les indications « chaud / froid ».",
  },
};

export const en: GameMessages<NumberTypes> = {
  name: "Mystery Number",
  presets: {
    facile: "Easy",
    normal: "Normal",
    difficile: "Hard",
    impossible: "Impossible",
    classique: "Classic",
  },
  refusals: {
    emptyNumber: () => "Type a whole number.",
    notWholeNumber: ({ typed }) => `“${typed}” is not a whole number.`,
    decimalMark: ({ typed }) => `A whole number has no comma or point: “${typed}”.`,
    tooManyDigits: ({ most }) => `This number is too long: ${most} digits at most.`,
    emptyRange: ({ min }) => `The maximum must be above the minimum, ${english.number(min)}.`,
    demonAndTrends: () => "The Demon does not play with “warmer / colder” clues.",
  },
};

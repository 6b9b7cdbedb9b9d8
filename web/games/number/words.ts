import type { Clue, NumberRow, NumberRules, Trend } from "../../../worker/core/games/number/rules.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export interface ClueWords {
  clues: Record<Clue, string>;
  trends: Record<Trend, string>;
}

export function sayClue({ clue, trend }: NumberRow, { clues, trends }: ClueWords = words()): string {
  return trend ? `${clues[clue]}, ${trends[trend]}` : clues[clue];
}

/** What the player answers when the computer guesses. */
export const answerWords = declareWords<ClueWords>(
  {
    clues: { "trop petit": "trop petit", "trop grand": "trop grand", bravo: "C’est ça !" },
    trends: { "plus chaud": "plus chaud", "plus froid": "plus froid", pareil: "aussi loin" },
  },
  {
    clues: { "trop petit": "too low", "trop grand": "too high", bravo: "That’s it!" },
    trends: { "plus chaud": "warmer", "plus froid": "colder", pareil: "just as far" },
  },
);

export const words = declareWords(
  {
    short: "Nombre",
    daily: "Nombre du jour",
    fields: { min: "Minimum", max: "Maximum", hotCold: "Indications « chaud / froid »" },
    summary: ({ min, max }: NumberRules) => `de ${number(min)} à ${number(max)}`,
    pitch: "Trop grand, ou trop petit ?",
    rules: ({ min, max, hotCold, tries }: NumberRules) => [
      `Trouvez le nombre entier caché, de ${number(min)} à ${number(max)}.`,
      "« Trop grand » ou « trop petit » décrit la proposition, et les bornes se resserrent.",
      `Un nombre qui n’est pas strictement entre les bornes ${tries === null ? "compte quand même dans votre score" : "coûte quand même un essai"}.`,
      ...(hotCold ? ["On chauffe si l’on est plus près du nombre qu’à l’essai précédent."] : []),
    ],
    boardHelp:
      "Sur chaque ligne, le jaune montre ce qui reste. Quand il devient trop mince, la ligne suivante l’agrandit : elle porte le mot « zoom ».",
    keyboardHelp: "Au clavier : tapez le nombre, puis Entrée.",
    zoom: "zoom",
    example: "Exemple : le nombre est 62",
    secretHelp: ({ min, max }: NumberRules) => `Un nombre entier de ${number(min)} à ${number(max)}.`,
    thinkOf: ({ min, max }: NumberRules) =>
      `Pensez à un nombre de ${number(min)} à ${number(max)}, et notez-le.`,
    firstLine: ({ min, max, tries }: NumberRules) =>
      `Trouvez le nombre caché, de ${number(min)} à ${number(max)}.${tries === null ? "" : " Hors des bornes, l’essai est perdu."}`,
    reveal: (secret: number) => `Le nombre mystère était ${secret}`,
    clue: sayClue,
    penalty: ({ outOfBounds }: NumberRow): string | undefined =>
      outOfBounds ? "Hors des bornes : cet essai compte." : undefined,
    clues: { "trop petit": "trop petit", "trop grand": "trop grand", bravo: "bravo" },
    trends: { "plus chaud": "vous chauffez", "plus froid": "vous refroidissez", pareil: "même distance" },
    outOfBounds: "hors des bornes",
    between: (low: number, high: number) => `Le nombre est strictement entre ${low} et ${high}.`,
    field: "Votre proposition",
    erase: "Effacer un chiffre",
    minus: "Signe moins",
    checkNumber: "Votre essai précédent n’est pas parti. Vérifiez ce nombre, puis validez.",
  },
  {
    short: "Number",
    daily: "Daily number",
    fields: { min: "Minimum", max: "Maximum", hotCold: "“Warmer / colder” clues" },
    summary: ({ min, max }) => `${english.number(min)} to ${english.number(max)}`,
    pitch: "Too high, or too low?",
    rules: ({ min, max, hotCold, tries }) => [
      `Find the hidden whole number, from ${english.number(min)} to ${english.number(max)}.`,
      "“Too high” or “too low” describes the guess, and the bounds close in.",
      `A number that is not strictly between the bounds still ${tries === null ? "counts in your score" : "costs a try"}.`,
      ...(hotCold ? ["A guess is warmer when it is nearer the number than the one before."] : []),
    ],
    boardHelp:
      "In each row, the yellow shows what is left. When it gets too thin, the next row enlarges it, and says “zoom”.",
    keyboardHelp: "On a keyboard: type the number, then Enter.",
    zoom: "zoom",
    example: "Example: the number is 62",
    secretHelp: ({ min, max }) => `A whole number from ${english.number(min)} to ${english.number(max)}.`,
    thinkOf: ({ min, max }) =>
      `Think of a number from ${english.number(min)} to ${english.number(max)}, and write it down.`,
    firstLine: ({ min, max, tries }) =>
      `Find the hidden number, from ${english.number(min)} to ${english.number(max)}.${tries === null ? "" : " Out of bounds, the try is lost."}`,
    reveal: (secret) => `The mystery number was ${secret}`,
    clue: sayClue,
    penalty: ({ outOfBounds }) => (outOfBounds ? "Out of bounds: this try counts." : undefined),
    clues: { "trop petit": "too low", "trop grand": "too high", bravo: "well done" },
    trends: { "plus chaud": "warmer", "plus froid": "colder", pareil: "same distance" },
    outOfBounds: "out of bounds",
    between: (low, high) => `The number is strictly between ${low} and ${high}.`,
    field: "Your guess",
    erase: "Erase a digit",
    minus: "Minus sign",
    checkNumber: "Your previous guess was not sent. Check this number, then submit.",
  },
);

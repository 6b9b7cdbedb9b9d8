import type { NumberRow } from "../../../worker/core/games/number/rules.ts";
import { declareWords } from "../../text/language.ts";

function sayClue({ clue, trend }: NumberRow): string {
  return trend ? `${words().clues[clue]}, ${words().trends[trend]}` : words().clues[clue];
}

export const words = declareWords(
  {
    firstLine: "Proposez un nombre. Attention : un nombre hors des bornes coûte un essai.",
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
    firstLine: "Guess a number. Careful: a number out of bounds costs a try.",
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

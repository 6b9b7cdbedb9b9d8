import {
  COLOUR_LETTERS,
  COLOUR_NAMES,
  ENGLISH_COLOUR_NAMES,
} from "../../../worker/core/games/mastermind/colours.ts";
import type { KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export function colourName(letter: string): string | undefined {
  return words().colours[COLOUR_LETTERS.indexOf(letter)];
}

export const words = declareWords(
  {
    firstLine: "Choisissez des couleurs. Un noir : un pion bien placé. Un blanc : un pion mal placé.",
    reveal: (secret: string) => `Le code était ${secret}`,
    clue: ({ black, white }: KeyPegs) => `${count(black, "noir")}, ${count(white, "blanc")}`,
    colours: COLOUR_NAMES,
    hidden: "Code caché",
    draft: "Ligne à remplir",
    slot: (rank: number, colour = "vide") => `Pion ${rank} : ${colour}`,
    erase: "Effacer un pion",
    pencil: "Barrer des couleurs",
    pencilTip: "Touchez les couleurs à barrer, puis le crayon.",
    crossed: "barrée",
    copy: (rank: number) => `Recopier l’essai ${rank}`,
    notEmpty: "Effacez d’abord la ligne en cours pour y recopier un essai.",
    rowFull: "La ligne est pleine. Choisissez un pion pour le changer.",
    checkRow: "Une touche a été refusée : vérifiez la ligne, puis validez.",
  },
  {
    firstLine: "Pick colours. A black: a peg in the right place. A white: a peg in the wrong place.",
    reveal: (secret) => `The code was ${secret}`,
    clue: ({ black, white }) => `${black} black, ${white} white`,
    colours: ENGLISH_COLOUR_NAMES,
    hidden: "Hidden code",
    draft: "Row to fill",
    slot: (rank, colour = "empty") => `Peg ${rank}: ${colour}`,
    erase: "Erase a peg",
    pencil: "Cross colours out",
    pencilTip: "Tap the colours to cross out, then the pencil.",
    crossed: "crossed out",
    copy: (rank) => `Copy try ${rank}`,
    notEmpty: "Erase the current row first, to copy a try into it.",
    rowFull: "The row is full. Pick a peg to change it.",
    checkRow: "A key was refused: check the row, then submit.",
  },
);

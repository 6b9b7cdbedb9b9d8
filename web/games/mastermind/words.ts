import {
  COLOUR_LETTERS,
  COLOUR_NAMES,
  ENGLISH_COLOUR_NAMES,
  paletteOf,
} from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeRules, KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export function colourName(letter: string): string | undefined {
  return words().colours[COLOUR_LETTERS.indexOf(letter)];
}

/** As in « J jaune, O orange, C cyan ». */
export function keyToLetters(rules: CodeRules): string {
  return [...paletteOf(rules)].map((letter) => `${letter} ${colourName(letter)?.toLowerCase()}`).join(", ");
}

export const words = declareWords(
  {
    firstLine: "Choisissez des couleurs. Un noir : un pion bien placé. Un blanc : un pion mal placé.",
    rules: ({ pegs, repeats }: CodeRules): string[] => [
      `Trouvez le code de ${pegs} pions. ${repeats ? "Une couleur peut se répéter." : "Aucune couleur ne se répète."}`,
      "Un noir : une bonne couleur, bien placée. Un blanc : une bonne couleur, mal placée. Leur ordre ne dit pas de quel pion il s’agit.",
      `Chaque pion ne compte qu’une fois. ${repeats ? "Si" : "Avec répétition, si"} le code est JOCV, JJOO donne 1 noir (le premier J) et 1 blanc (un seul des deux O).`,
    ],
    help: [
      "Touchez un essai passé pour le recopier dans la ligne vide (au clavier : ↑).",
      "Le crayon ✎ sert à barrer des couleurs (au clavier : *, puis leurs lettres). Ce n’est qu’une note : elles restent jouables.",
      "Au clavier, tapez les lettres ou les chiffres, ← et → pour choisir un pion, puis Entrée.",
    ],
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
    rules: (rules): string[] => [
      `Find the code of ${rules.pegs} pegs. ${rules.repeats ? "A colour may repeat." : "No colour repeats."}`,
      "A black: a right colour in the right place. A white: a right colour in another place. Their order does not say which peg is meant.",
      `Each peg counts only once. ${rules.repeats ? "If" : "With repeats, if"} the code is JOCV, JJOO gets 1 black (the first J) and 1 white (only one of the two Os).`,
      `The letters come from French: ${keyToLetters(rules)}.`,
    ],
    help: [
      "Tap a past try to copy it into the empty row (on a keyboard: ↑).",
      "The pencil ✎ crosses colours out (on a keyboard: *, then their letters). It is only a note: they can still be played.",
      "On a keyboard, type the letters or the digits, ← and → to pick a peg, then Enter.",
    ],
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

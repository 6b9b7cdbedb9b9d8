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

const USUAL_PEGS = 4;
export const lowerName = (letter: string): string | undefined => colourName(letter)?.toLowerCase();

/** As in « J jaune, O orange, C cyan ». */
const keyToLetters = (rules: CodeRules): string =>
  [...paletteOf(rules)].map((letter) => `${letter} ${lowerName(letter)}`).join(", ");

const frenchSummary = ({ pegs, colors, repeats }: CodeRules): string =>
  `${pegs} pions, ${colors} couleurs${repeats ? "" : ", sans répétition"}`;
const englishSummary = ({ pegs, colors, repeats }: CodeRules): string =>
  `${pegs} pegs, ${colors} colours${repeats ? "" : ", no repeats"}`;

export const words = declareWords(
  {
    short: "Code",
    daily: "Code du jour",
    fields: { pegs: "Pions (2 à 6)", colors: "Couleurs (2 à 10)", repeats: "Une couleur peut se répéter" },
    summary: frenchSummary,
    brief: ({ pegs, colors }: CodeRules) =>
      `${pegs === USUAL_PEGS ? "" : `${pegs} pions, `}${colors} couleurs`,
    rules: ({ pegs, repeats }: CodeRules) => [
      `Trouvez le code de ${pegs} pions. ${repeats ? "Une couleur peut se répéter." : "Aucune couleur ne se répète."}`,
      "Un noir : une bonne couleur, bien placée. Un blanc : une bonne couleur, mal placée. Leur ordre ne dit pas de quel pion il s’agit.",
      ...(repeats
        ? [
            "Chaque pion ne compte qu’une fois. Si le code est JOCV, JJOO donne 1 noir (le premier J) et 1 blanc (un seul des deux O).",
          ]
        : []),
    ],
    help: [
      "Touchez un essai passé pour le recopier dans la ligne vide (au clavier : ↑).",
      "Le crayon ✎ sert à barrer des couleurs (au clavier : *, puis leurs lettres). Ce n’est qu’une note : elles restent jouables.",
      "Au clavier, tapez les lettres ou les chiffres, ← et → pour choisir un pion, puis Entrée.",
    ],
    secretHelp: (rules: CodeRules): string => `${frenchSummary(rules)} : ${keyToLetters(rules)}.`,
    thinkOf: (rules: CodeRules): string =>
      `Pensez à un code de ${rules.pegs} pions, ${rules.repeats ? "où une couleur peut se répéter" : "sans répétition de couleur"}, et notez-le. Couleurs : ${keyToLetters(rules)}.`,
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
    short: "Code",
    daily: "Daily code",
    fields: { pegs: "Pegs (2 to 6)", colors: "Colours (2 to 10)", repeats: "A colour may repeat" },
    summary: englishSummary,
    brief: ({ pegs, colors }) => `${pegs === USUAL_PEGS ? "" : `${pegs} pegs, `}${colors} colours`,
    rules: (rules) => [
      `Find the code of ${rules.pegs} pegs. ${rules.repeats ? "A colour may repeat." : "No colour repeats."}`,
      "A black: a right colour in the right place. A white: a right colour in another place. Their order does not say which peg is meant.",
      ...(rules.repeats
        ? [
            "Each peg counts only once. If the code is JOCV, JJOO gets 1 black (the first J) and 1 white (only one of the two Os).",
          ]
        : []),
      `The letters come from French: ${keyToLetters(rules)}.`,
    ],
    help: [
      "Tap a past try to copy it into the empty row (on a keyboard: ↑).",
      "The pencil ✎ crosses colours out (on a keyboard: *, then their letters). It is only a note: they can still be played.",
      "On a keyboard, type the letters or the digits, ← and → to pick a peg, then Enter.",
    ],
    secretHelp: (rules) => `${englishSummary(rules)}: ${keyToLetters(rules)}.`,
    thinkOf: (rules) =>
      `Think of a code of ${rules.pegs} pegs, ${rules.repeats ? "in which a colour may repeat" : "with no colour repeated"}, and write it down. Colours: ${keyToLetters(rules)}.`,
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

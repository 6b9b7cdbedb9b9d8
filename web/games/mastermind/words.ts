import {
  COLOUR_LETTERS,
  COLOUR_NAMES,
  ENGLISH_COLOUR_NAMES,
  paletteOf,
} from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeRules, KeyPegs } from "../../../worker/core/games/mastermind/rules.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import { spell } from "./spelling.ts";

export function colourName(letter: string): string | undefined {
  return words().colours[COLOUR_LETTERS.indexOf(letter)];
}

export const lowerName = (letter: string): string | undefined => colourName(letter)?.toLowerCase();

/** As in « J = jaune, O = orange ». With no sign, "2 orange" would read as a count. */
const keyToColours = (rules: CodeRules): string =>
  [...paletteOf(rules)].map((letter) => `${spell(letter)}\u00a0=\u00a0${lowerName(letter)}`).join(", ");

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
    presetNotes: { nsi: "règles de l’exercice de NSI" },
    pitch: "Comme au Mastermind",
    rules: ({ pegs, repeats }: CodeRules) => [
      `Trouvez le code de ${pegs} pions. ${repeats ? "Une couleur peut se répéter." : "Aucune couleur ne se répète."}`,
      "Point noir, « bien placé » : bonne couleur, bonne place. Point blanc, « mal placé » : bonne couleur, mauvaise place.",
      `La réponse dit combien de pions, jamais lesquels.${repeats ? " Un pion du code ne compte qu’une fois." : ""}`,
    ],
    help: "Touchez un essai passé pour le recopier.",
    pencilHelp:
      "Avec le crayon ✎, touchez une couleur pour la barrer, un pion joué pour le marquer, ou un pion de la ligne en cours pour le garder à l’essai suivant. Ce ne sont que vos notes.",
    keyboardHelp:
      "Au clavier : les lettres ou les chiffres, puis Entrée. ← et → choisissent un pion, et ↑ recopie un essai.",
    pencilKeyboardHelp:
      "* prend le crayon. Une lettre barre alors sa couleur, les flèches choisissent un pion, et Espace le marque ou le garde.",
    secretHelp: (rules: CodeRules): string => `${frenchSummary(rules)} : ${keyToColours(rules)}.`,
    thinkOf: (rules: CodeRules): string =>
      `Pensez à un code de ${rules.pegs} pions, ${rules.repeats ? "où une couleur peut se répéter" : "sans répétition de couleur"}, et notez-le. Couleurs : ${keyToColours(rules)}.`,
    firstLine: ({ pegs, repeats }: CodeRules) =>
      `Trouvez les ${pegs} couleurs du code caché, dans l’ordre. ${repeats ? "Elles peuvent se répéter." : "Aucune ne se répète."}`,
    reveal: (secret: string) => `Le code était ${spell(secret)}`,
    clue: ({ black, white }: KeyPegs) => `${count(black, "bien placé")}, ${count(white, "mal placé")}`,
    meaning({ black, white }: KeyPegs): string {
      if (black + white === 0) return "le code n’a aucune de ces couleurs";
      const inPlace =
        black === 0 ? "aucun pion bien placé" : count(black, "pion bien placé", "pions bien placés");
      if (white === 0) return `${inPlace}, aucun mal placé`;
      return `${inPlace}, ${white} de la bonne couleur mais mal ${white < 2 ? "placé" : "placés"}`;
    },
    colours: COLOUR_NAMES,
    hidden: "Code caché",
    draft: "Ligne à remplir",
    slot: (rank: number, colour = "vide") => `Pion ${rank} : ${colour}`,
    erase: "Effacer un pion",
    pencil: "Crayon, pour prendre des notes",
    pencilTip: "Touchez une couleur à barrer, un pion joué à marquer, ou un pion à garder.",
    marks: { inPlace: "noté bien placé", misplaced: "noté mal placé", absent: "noté absent" },
    held: "gardé pour l’essai suivant",
    playedPeg: (rank: number, slot: number, name: string) => `Essai ${rank}, pion ${slot} : ${name}`,
    crossed: "barrée",
    copy: (rank: number) => `Recopier l’essai ${rank}`,
    notEmpty: "Effacez d’abord la ligne en cours pour y recopier un essai.",
    rowFull: "La ligne est pleine. Choisissez un pion pour le changer.",
    rowFullWithHeld:
      "La ligne est pleine, avec un pion gardé (encadré). Pour le libérer, choisissez-le et changez-le.",
    checkRow: "Une touche a été refusée : vérifiez la ligne, puis validez.",
  },
  {
    short: "Code",
    daily: "Daily code",
    fields: { pegs: "Pegs (2 to 6)", colors: "Colours (2 to 10)", repeats: "A colour may repeat" },
    summary: englishSummary,
    presetNotes: { nsi: "the rules of the NSI exercise" },
    pitch: "Like Mastermind",
    rules: (rules) => [
      `Find the code of ${rules.pegs} pegs. ${rules.repeats ? "A colour may repeat." : "No colour repeats."}`,
      "Black dot, “in place”: right colour, right place. White dot, “misplaced”: right colour, wrong place.",
      `The clue says how many pegs, never which.${rules.repeats ? " A peg of the code counts only once." : ""}`,
      `Each colour has a digit: ${keyToColours(rules)}.`,
    ],
    help: "Tap a past try to copy it.",
    pencilHelp:
      "With the pencil ✎, tap a colour to cross it out, a played peg to mark it, or a peg of the current row to hold it for the next try. These are only your notes.",
    keyboardHelp: "On a keyboard: the colours’ digits, then Enter. ← and → pick a peg, and ↑ copies a try.",
    pencilKeyboardHelp:
      "* takes the pencil. A digit then crosses its colour out, the arrows pick a peg, and Space marks or holds it.",
    secretHelp: (rules) => `${englishSummary(rules)}: ${keyToColours(rules)}.`,
    thinkOf: (rules) =>
      `Think of a code of ${rules.pegs} pegs, ${rules.repeats ? "in which a colour may repeat" : "with no colour repeated"}, and write it down. Colours: ${keyToColours(rules)}.`,
    firstLine: ({ pegs, repeats }) =>
      `Find the ${pegs} colours of the hidden code, in order. ${repeats ? "They may repeat." : "None repeats."}`,
    reveal: (secret) => `The code was ${spell(secret)}`,
    clue: ({ black, white }) => `${black} in place, ${white} misplaced`,
    meaning({ black, white }) {
      if (black + white === 0) return "the code has none of these colours";
      const inPlace = `${black} ${black === 1 ? "peg" : "pegs"} in place`;
      return white === 0
        ? `${inPlace}, none misplaced`
        : `${inPlace}, ${white} of the right colour but misplaced`;
    },
    colours: ENGLISH_COLOUR_NAMES,
    hidden: "Hidden code",
    draft: "Row to fill",
    slot: (rank, colour = "empty") => `Peg ${rank}: ${colour}`,
    erase: "Erase a peg",
    pencil: "Pencil, to take notes",
    pencilTip: "Tap a colour to cross out, a played peg to mark, or a peg to hold.",
    marks: { inPlace: "noted as in place", misplaced: "noted as misplaced", absent: "noted as absent" },
    held: "held for the next try",
    playedPeg: (rank, slot, name) => `Try ${rank}, peg ${slot}: ${name}`,
    crossed: "crossed out",
    copy: (rank) => `Copy try ${rank}`,
    notEmpty: "Erase the current row first, to copy a try into it.",
    rowFull: "The row is full. Pick a peg to change it.",
    rowFullWithHeld: "The row is full, with a held peg (in a frame). To let it go, pick it and change it.",
    checkRow: "A key was refused: check the row, then submit.",
  },
);

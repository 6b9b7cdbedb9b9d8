import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import type { CodeRules } from "../../../worker/core/games/mastermind/rules.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import type { ExtraWords } from "../kit.ts";
import { colourName } from "./words.ts";

type Words = ExtraWords<"mastermind"> & { blacks: string; whites: string };

const USUAL_PEGS = 4;
const lowerName = (letter: string): string | undefined => colourName(letter)?.toLowerCase();

/** As in « J jaune, O orange, C cyan ». */
const keyToLetters = (rules: CodeRules): string =>
  [...paletteOf(rules)].map((letter) => `${letter} ${lowerName(letter)}`).join(", ");

const frenchSummary = ({ pegs, colors, repeats }: CodeRules): string =>
  `${pegs} pions, ${colors} couleurs${repeats ? "" : ", sans répétition"}`;
const englishSummary = ({ pegs, colors, repeats }: CodeRules): string =>
  `${pegs} pegs, ${colors} colours${repeats ? "" : ", no repeats"}`;

export const extraWords = declareWords<Words>(
  {
    short: "Code",
    daily: "Code du jour",
    fields: { pegs: "Pions (2 à 6)", colors: "Couleurs (2 à 10)", repeats: "Une couleur peut se répéter" },
    summary: frenchSummary,
    brief: ({ pegs, colors }) => `${pegs === USUAL_PEGS ? "" : `${pegs} pions, `}${colors} couleurs`,
    rules: ({ pegs, repeats }) => [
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
    secretHelp: (rules) => `${frenchSummary(rules)} : ${keyToLetters(rules)}.`,
    thinkOf: (rules) =>
      `Pensez à un code de ${rules.pegs} pions, ${rules.repeats ? "où une couleur peut se répéter" : "sans répétition de couleur"}, et notez-le. Couleurs : ${keyToLetters(rules)}.`,
    remaining: (left) => `Il reste ${count(left.count, "code possible", "codes possibles")}.`,
    reasons: () => ({ sentences: [] }),
    puzzleHint(hint) {
      const colour = lowerName(hint.colour);
      if (hint.kind === "peg") return `Le pion ${hint.slot + 1} est ${colour} (${hint.colour}).`;
      const [first, second] = hint.ranks.map((rank) => rank + 1);
      const proof = second ? `les lignes ${first} et ${second} le prouvent` : `la ligne ${first} le prouve`;
      return `Le code ne contient aucun pion ${colour} (${hint.colour}) : ${proof}.`;
    },
    lesson: () => [
      "Un bon essai répartit les codes possibles en nombreux petits groupes, un par réponse.",
      "Chaque barre est un groupe, avec dessous ses noirs et ses blancs. Celle qui ressort est la réponse que vous avez reçue.",
    ],
    blacks: "Noirs (bien placés)",
    whites: "Blancs (mal placés)",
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
    remaining: (left) => `${english.count(left.count, "code is", "codes are")} still possible.`,
    reasons: () => ({ sentences: [] }),
    puzzleHint(hint) {
      const colour = lowerName(hint.colour);
      if (hint.kind === "peg") return `Peg ${hint.slot + 1} is ${colour} (${hint.colour}).`;
      const [first, second] = hint.ranks.map((rank) => rank + 1);
      const proof = second ? `rows ${first} and ${second} prove it` : `row ${first} proves it`;
      return `The code has no ${colour} (${hint.colour}) peg: ${proof}.`;
    },
    lesson: () => [
      "A good guess splits the possible codes into many small groups, one for each clue.",
      "Each bar is a group, with its blacks and whites below. The one that stands out is the clue that you got.",
    ],
    blacks: "Blacks (right place)",
    whites: "Whites (wrong place)",
  },
);

import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    solved: "Bravo ! Énigme résolue",
    contradicts: (guess: string, rank: number, due: string, said: string) =>
      `Si le code était ${guess}, la ligne ${rank} aurait reçu « ${due} », et non « ${said} ».`,
    seeSolution: "Voir la solution",
    solution: "Solution",
    step: (rank: number, steps: number) => `Étape ${rank}/${steps}`,
    withinStep: (rank: number, screens: number) => `Écran ${rank}/${screens}`,
    backToGrid: "Revenir à ma grille",
    drawing: "Recherche d’une énigme…",
    previous: "Précédent",
    next: "Suivant",
    backToResult: "Revenir au résultat",
    solvedSoFar: (puzzles: number) => count(puzzles, "énigme résolue", "énigmes résolues"),
  },
  {
    solved: "Well done! Puzzle solved",
    contradicts: (guess, rank, due, said) =>
      `If the code were ${guess}, row ${rank} would have got “${due}”, and not “${said}”.`,
    seeSolution: "See the solution",
    solution: "Solution",
    step: (rank, steps) => `Step ${rank}/${steps}`,
    withinStep: (rank, screens) => `Screen ${rank}/${screens}`,
    backToGrid: "Back to my grid",
    drawing: "Looking for a puzzle…",
    previous: "Back",
    next: "Next",
    backToResult: "Back to the result",
    solvedSoFar: (puzzles) => english.count(puzzles, "puzzle solved", "puzzles solved"),
  },
);

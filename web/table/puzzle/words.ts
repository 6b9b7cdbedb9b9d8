import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    seeSolution: "Voir la solution",
    solution: "Solution",
    step: (rank: number, steps: number) => `Étape ${rank}/${steps}`,
    withinStep: (rank: number, screens: number) => `Écran ${rank}/${screens}`,
    backToGrid: "Revenir à ma grille",
    drawing: "Recherche d’une énigme…",
    previous: "Précédent",
    next: "Suivant",
    backToResult: "Revenir au résultat",
    goUp: (puzzle: string) => `Belle série ! Essayez une ${puzzle.toLowerCase()}`,
  },
  {
    seeSolution: "See the solution",
    solution: "Solution",
    step: (rank, steps) => `Step ${rank}/${steps}`,
    withinStep: (rank, screens) => `Screen ${rank}/${screens}`,
    backToGrid: "Back to my grid",
    drawing: "Looking for a puzzle…",
    previous: "Back",
    next: "Next",
    backToResult: "Back to the result",
    goUp: (puzzle) => `A fine run! Try the next level: ${puzzle}`,
  },
);

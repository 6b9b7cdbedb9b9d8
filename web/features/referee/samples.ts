import type { Exercise, Variant } from "../../../worker/core/exercise.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { count } from "../../../worker/core/messages/fr.ts";

/** Brackets hold what the player types. Like the pupils' programs, the games are in French. */
export interface Sample {
  secret?: string;
  lines: string[];
}

/** The codes are given as ranks among the teacher's colours, of which there are at least four. */
function codeGame({ couleurs, essais }: Variant, ...ranks: string[]): Sample {
  const guesses = ranks.map((code) => [...code].map((rank) => couleurs[Number(rank)]).join(""));
  const secret = guesses.at(-1) ?? "";
  const game = gameNamed("mastermind");
  const lines = game
    .score(guesses, secret, game.presets.nsi)
    .flatMap(({ guess, black, white }, rank) => [
      `Essai ${rank + 1}/${essais} : [${guess}]`,
      `${count(black, "noir")}, ${count(white, "blanc")}`,
    ]);
  return { secret, lines: [...lines, "Gagné !"] };
}

export const SAMPLES: Record<Exercise, (variant: Variant) => Sample> = {
  "plus-moins": () => ({
    secret: "42",
    lines: [
      "Votre nombre : [50]",
      "trop grand",
      "Votre nombre : [25]",
      "trop petit",
      "Votre nombre : [42]",
      "Bravo, trouvé en 3 essais !",
    ],
  }),
  bornes: () => ({
    secret: "42",
    lines: [
      "1) Facile",
      "2) Normal",
      "3) Difficile",
      "4) Impossible",
      "Votre choix : [3]",
      "(1/5) 0 < ? < 100 : [50]",
      "(2/5) 0 < ? < 50 : [abc]",
      "Il faut un nombre entier.",
      "(2/5) 0 < ? < 50 : [60]",
      "Hors des bornes.",
      "(3/5) 0 < ? < 50 : [25]",
      "(4/5) 25 < ? < 50 : [42]",
      "Gagné !",
    ],
  }),
  dichotomie: () => ({
    secret: "42",
    lines: [
      "50 : trop grand",
      "25 : trop petit",
      "37 : trop petit",
      "43 : trop grand",
      "40 : trop petit",
      "41 : trop petit",
      "42 : bravo",
      "deviner(1, 100) renvoie 42",
    ],
  }),
  // Here no guess has a colour more often than the secret, so both ways of counting whites agree.
  code: (variant) => codeGame(variant, "0123", "1032", "1302"),
  "code-listes": (variant) => codeGame(variant, "1100", "1032", "1302"),
  fonction: () => ({
    lines: [
      ">>> [indice(70, 42)]",
      "'trop grand'",
      ">>> [indice(42, 42)]",
      "'bravo'",
      '>>> [evaluer("OORJ", "JOCV")]',
      "(1, 1)",
    ],
  }),
  java: () => ({
    secret: "42",
    lines: [
      "Devinez mon nombre, entre 1 et 100.",
      "Votre proposition : [50]",
      "trop grand",
      "Votre proposition : [abc]",
      "Il faut un nombre entier.",
      "Votre proposition : [25]",
      "trop petit",
      "Votre proposition : [42]",
      "bravo",
      "Nombre d'essais : 3",
    ],
  }),
};

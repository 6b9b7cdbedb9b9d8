import type { Exercise } from "../../../worker/core/address.ts";
import type { GameName } from "../../../worker/core/games/registry.ts";

interface Checking {
  game: GameName;
  /** As the site serves it. */
  file: string;
  command: string;
}

const inPython = (game: GameName, exercise: Exercise): Checking => ({
  game,
  file: "verifier.py",
  command: `python3 verifier.py ${exercise} jeu.py`,
});

export const CHECKING: Record<Exercise, Checking> = {
  bornes: inPython("number", "bornes"),
  code: inPython("mastermind", "code"),
  "code-listes": inPython("mastermind", "code-listes"),
  java: { game: "number", file: "Verifier.java", command: "java Verifier.java NombreMystere.java" },
  fonction: inPython("mastermind", "fonction"),
};

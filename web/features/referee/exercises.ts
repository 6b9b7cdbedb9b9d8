import type { Exercise } from "../../../worker/core/address.ts";

interface Checking {
  /** As the site serves it. */
  file: string;
  command: string;
}

const inPython = (exercise: Exercise): Checking => ({
  file: "verifier.py",
  command: `python3 verifier.py ${exercise} jeu.py`,
});

export const CHECKING: Record<Exercise, Checking> = {
  bornes: inPython("bornes"),
  code: inPython("code"),
  "code-listes": inPython("code-listes"),
  java: { file: "Verifier.java", command: "java Verifier.java NombreMystere.java" },
  fonction: inPython("fonction"),
};

import { changesIn, type Exercise, type Variant } from "../../../worker/core/exercise.ts";

/** The site serves each under `/depart/`. */
export const STARTERS: Record<Exercise, string> = {
  "plus-moins": "plus_moins.py",
  bornes: "bornes.py",
  dichotomie: "dichotomie.py",
  code: "jeu_code.py",
  "code-listes": "jeu_code_listes.py",
  fonction: "fonction.py",
  java: "NombreMystere.java",
};

export const checkerOf = (exercise: Exercise): string =>
  exercise === "java" ? "Verifier.java" : "verifier.py";

export interface Command {
  /** Absent if the command is the same everywhere. */
  system?: string;
  line: string;
}

export function commandsFor(exercise: Exercise, variant: Variant, target: string): Command[] {
  if (exercise === "java") return [{ line: `java Verifier.java ${target}` }];
  const options = Object.entries(changesIn(variant)).map(([name, value]) => `--${name} ${value}`);
  const rest = ["verifier.py", exercise, target, ...options].join(" ");
  return [
    { system: "Windows", line: `py ${rest}` },
    { system: "macOS, Linux", line: `python3 ${rest}` },
  ];
}

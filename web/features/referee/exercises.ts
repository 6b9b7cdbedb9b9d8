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

const optionsFor = (variant: Variant): string[] =>
  Object.entries(changesIn(variant)).map(([name, value]) => `--${name} ${value}`);

/** Puts a teacher's colours and tries in a starter file: in its constants, its command and its example. */
export function adaptStarter(source: string, variant: Variant): string {
  const { couleurs, essais } = variant;
  return source
    .replace(/^COULEURS = ".*/m, `COULEURS = "${couleurs}"`)
    .replace(/^COULEURS = \[.*/m, `COULEURS = ["${[...couleurs].join('", "')}"]`)
    .replace(/^ESSAIS = .*/m, `ESSAIS = ${essais}`)
    .replace(/verifier\.py code\S* \S+/, (command) => [command, ...optionsFor(variant)].join(" "))
    .replace("JOCV, l'essai OORR", `${couleurs.slice(0, 4)}, l'essai ${couleurs.charAt(1).repeat(4)}`);
}

export function commandsFor(exercise: Exercise, variant: Variant, target: string): Command[] {
  if (exercise === "java") return [{ line: `java Verifier.java ${target}` }];
  const rest = ["verifier.py", exercise, target, ...optionsFor(variant)].join(" ");
  return [
    { system: "Windows", line: `py ${rest}` },
    { system: "macOS, Linux", line: `python3 ${rest}` },
  ];
}

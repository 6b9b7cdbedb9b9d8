import { declareWords } from "../../text/language.ts";

/** Backquotes mark code. The checkers themselves are in French, like the courses that they are for. */
export const words = declareWords(
  {
    title: "Vérifier mon programme",
    intro:
      "Vous programmez l’un de ces jeux ? Un fichier peut jouer avec votre programme, tel qu’il est, et vous dire ce qu’il faut corriger.",
    chooseExercise: "Quel est votre exercice ?",
    exercises: {
      bornes: {
        name: "Nombre mystère",
        detail: "Python, avec bornes",
        asked:
          "Un menu de quatre niveaux, puis la question `(1/5) 0 < ? < 100 : `. Un texte ne coûte pas d’essai ; un nombre hors des bornes en coûte un.",
      },
      code: {
        name: "Code mystère",
        detail: "Python, sans liste",
        asked:
          "Quatre pions tirés dans `JOCRV`. Après chaque essai, le programme affiche les nombres de noirs et de blancs. À la fin, il dit si c’est gagné ou perdu.",
      },
      "code-listes": {
        name: "Code mystère",
        detail: "Python, avec listes",
        asked:
          "Quatre pions tirés dans `JOCRV`, les nombres de noirs et de blancs après chaque essai, puis gagné ou perdu. Chaque pion ne compte qu’une fois.",
      },
      java: {
        name: "Nombre mystère",
        detail: "Java",
        asked:
          "La classe `NombreMystere`, avec ses trois méthodes statiques `tirerNombreSecret`, `indice` et `jouer`. Une classe qui n’a que `indice` est vérifiée aussi.",
      },
      fonction: {
        name: "Une fonction",
        detail: "Python",
        asked:
          'Soit `evaluer(proposition, secret)`, qui renvoie `(noirs, blancs)`. Soit `indice(proposition, secret)`, qui renvoie `"trop grand"`, `"trop petit"` ou `"bravo"`.',
      },
    },
    save: (file: string) => `Mettez \`${file}\` dans le même dossier que votre programme.`,
    download: (file: string) => `Télécharger ${file}`,
    copy: "Copier son texte",
    run: "Dans un terminal ouvert dans ce dossier, tapez :",
    forPython:
      "Remplacez `jeu.py` par le nom de votre fichier et, sous Windows, `python3` par `py`. Dans Thonny ou IDLE, lancez simplement `verifier.py` : il vous demande le reste.",
    forJava: "Il faut un JDK 11 ou plus récent.",
    forTeachers:
      "Pour toute une classe, donnez un dossier à la place du fichier, et ajoutez `--csv classe.csv` pour obtenir un tableau.",
  },
  {
    title: "Check my program",
    intro:
      "Are you writing one of these games? One file can play your program, just as it is, and tell you in French what to correct.",
    chooseExercise: "Which is your exercise?",
    exercises: {
      bornes: {
        name: "Mystery Number",
        detail: "Python, with bounds",
        asked:
          "A menu of four levels, then the prompt `(1/5) 0 < ? < 100 : `. Text costs no try; a number out of bounds costs one.",
      },
      code: {
        name: "Mystery Code",
        detail: "Python, with no list",
        asked:
          "Four pegs drawn from `JOCRV`. After each try, the program prints the counts of blacks and whites. At the end, it says won or lost.",
      },
      "code-listes": {
        name: "Mystery Code",
        detail: "Python, with lists",
        asked:
          "Four pegs drawn from `JOCRV`, the counts of blacks and whites after each try, then won or lost. Each peg counts only once.",
      },
      java: {
        name: "Mystery Number",
        detail: "Java",
        asked:
          "The class `NombreMystere`, with its three static methods `tirerNombreSecret`, `indice` and `jouer`. A class that has only `indice` is checked too.",
      },
      fonction: {
        name: "One function",
        detail: "Python",
        asked:
          'Either `evaluer(proposition, secret)`, which returns `(blacks, whites)`, or `indice(proposition, secret)`, which returns `"trop grand"` (too high), `"trop petit"` (too low) or `"bravo"`.',
      },
    },
    save: (file) => `Put \`${file}\` in the same folder as your program.`,
    download: (file) => `Download ${file}`,
    copy: "Copy its text",
    run: "In a terminal opened in that folder, type:",
    forPython:
      "Replace `jeu.py` with your file’s name and, on Windows, `python3` with `py`. In Thonny or IDLE, just run `verifier.py`: it asks for the rest.",
    forJava: "It needs JDK 11 or later.",
    forTeachers:
      "For a whole class, give a folder in place of the file, and add `--csv class.csv` to get a table.",
  },
);

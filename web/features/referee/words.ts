import { declareWords } from "../../text/language.ts";

/** Backquotes mark code. The checkers themselves are in French, like the courses that they are for. */
export const words = declareWords(
  {
    title: "Vérifier mon programme",
    intro:
      "Choisissez votre exercice. Vous y trouverez son énoncé, un fichier de départ, et un vérificateur qui joue avec votre programme pour vous dire quoi corriger.",
    allExercises: "Tous les exercices",
    print: "Imprimer",

    read: "1. Lisez l’énoncé",
    sample: "Exemple.",
    sampleWith: (secret: string) => `Exemple, avec le secret ${secret}.`,
    typed: "Ce que l’on tape est souligné.",

    write: "2. Écrivez votre programme",
    start: (file: string) => `Ouvrez \`${file}\` dans votre éditeur, et complétez-le.`,
    adapt: "Changez-y d’abord `COULEURS` et `ESSAIS` pour qu’ils suivent l’énoncé.",
    download: (file: string) => `Télécharger ${file}`,
    showText: "Ou copier son texte",
    copy: "Copier",

    check: "3. Vérifiez-le",
    save: (file: string) => `Enregistrez \`${file}\` dans le même dossier que votre programme.`,
    run: "Dans un terminal ouvert dans ce dossier, tapez :",
    forPython:
      "Si votre fichier a un autre nom, changez-le dans la commande. Pas de terminal ? Ouvrez `verifier.py` dans Thonny, IDLE ou EduPython, et lancez-le : il vous demande le reste.",
    forJava: "Il faut un JDK 11 ou plus récent.",

    forTeachers: "Pour l’enseignant",
    forTeachersOfCode: "Pour l’enseignant : autres couleurs, autre nombre d’essais",
    colours: "Couleurs",
    coloursHelp: "Une lettre ou un chiffre par couleur, comme RVBJON ou 123456.",
    tries: "Essais",
    link: "Lien de cet énoncé",
    copyLink: "Copier le lien de cet énoncé",
    wholeClass:
      "Pour vérifier toute une classe, mettez un fichier ou un sous-dossier par élève dans un dossier `copies`. L’option `--csv` écrit aussi le tableau des résultats, pour un tableur.",
  },
  {
    title: "Check my program",
    intro:
      "Choose your exercise. It comes with its statement, a starter file, and a checker that plays your program and tells you, in French, what to correct.",
    allExercises: "All the exercises",
    print: "Print",

    read: "1. Read the statement",
    sample: "Example.",
    sampleWith: (secret) => `Example, with the secret ${secret}.`,
    typed: "What is typed is underlined.",

    write: "2. Write your program",
    start: (file) => `Open \`${file}\` in your editor, and fill it in.`,
    adapt: "First change `COULEURS` and `ESSAIS` in it, so that they follow the statement.",
    download: (file) => `Download ${file}`,
    showText: "Or copy its text",
    copy: "Copy",

    check: "3. Check it",
    save: (file) => `Save \`${file}\` in the same folder as your program.`,
    run: "In a terminal opened in that folder, type:",
    forPython:
      "If your file has another name, change it in the command. No terminal? Open `verifier.py` in Thonny, IDLE or EduPython, and run it: it asks for the rest.",
    forJava: "It needs JDK 11 or later.",

    forTeachers: "For the teacher",
    forTeachersOfCode: "For the teacher: other colours, another number of tries",
    colours: "Colours",
    coloursHelp: "One letter or digit for each colour, as in RGBYOW or 123456.",
    tries: "Tries",
    link: "Link to this statement",
    copyLink: "Copy the link to this statement",
    wholeClass:
      "To check a whole class, put a file or a subfolder for each pupil in a folder named `copies`. The option `--csv` also writes the table of results, for a spreadsheet.",
  },
);

import type { Guess } from "../../../worker/core/games/registry.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

/** Backquotes mark code. The test files themselves are in French, like the courses that they are for. */
export const words = declareWords(
  {
    title: "Vérifier mon programme",
    intro: "Vous programmez l’un de ces jeux ? Vérifiez les réponses de votre programme.",
    game: "Jeu",

    tryTitle: "Rejouer une partie",
    preset: "Règles",
    secret: "Secret",
    guessesField: "Propositions, une par ligne",
    showResult: "Voir le résultat",
    example: "Un exemple",
    noSecret: "Tapez le secret que votre programme a choisi.",
    badGuess: (rank: number, typed: string) => `Vérifiez la proposition ${rank}, « ${typed} ».`,
    resultTitle: "Ce que répond un programme juste",
    waitingForSecret: "Le résultat s’affiche ici dès que le secret convient.",
    waitingForRules: "Corrigez d’abord les règles.",
    statuses: {
      playing: (tries: number) => `Le programme attend l’essai ${tries + 1}`,
      won: (tries: number) => `Gagné en ${count(tries, "essai")}`,
      lost: (tries: number) => `Perdu après ${count(tries, "essai")}`,
    },
    unread: (guesses: number) =>
      `La partie est finie : le programme ne demande pas ${guesses === 1 ? "la proposition suivante" : `les ${guesses} propositions suivantes`}.`,

    casesTitle: "Des cas à essayer à la main",
    casesIntro: (rules: string, secret: Guess) =>
      `Réglez votre programme ainsi : ${rules}. Fixez son secret à \`${secret}\` au lieu de le tirer au hasard, puis jouez ces cas dans l’ordre : le premier qui échoue désigne l’erreur probable.`,
    guesses: "Propositions",
    expected: "À la fin, il faut",
    noGuess: "aucune",
    otherwise: (slip: string) => `Sinon : ${slip}`,
    detail: "Détail",
    detailOf: (rank: number) => `Détail du cas ${rank}`,
    lastTrySlip: "une victoire au dernier essai passe pour une défaite. Testez la victoire d’abord.",
    extraTrySlip: (tries: number) =>
      `le programme accorde ${tries + 1} essais. En partant de 0, \`essais <= ${tries}\` fait un tour de trop.`,

    testsTitle: "Un fichier de tests",
    testsIntro:
      "Il essaie votre fonction sur des cas choisis, et nomme l’erreur probable. Il ne contient pas la solution.",
    writtenIn: "Langage",
    write: (file: string) => `Dans \`${file}\`, écrivez cette fonction :`,
    save: (file: string) => `Copiez le fichier ci-dessous dans le même dossier, sous le nom \`${file}\`.`,
    run: "Lancez-le depuis votre éditeur, ou dans un terminal :",
    needs: {
      Python:
        "Sous Windows, remplacez `python3` par `py`. Dans un éditeur en ligne, collez votre fonction en haut du fichier de tests.",
      Java: "Il faut un JDK 11 ou plus récent. Dans un éditeur en ligne, collez votre fonction dans la classe des tests.",
    },
    copy: (file: string) => `Copier ${file}`,
  },
  {
    title: "Check my program",
    intro: "Are you writing one of these games? Check your program’s answers.",
    game: "Game",

    tryTitle: "Replay a game",
    preset: "Rules",
    secret: "Secret",
    guessesField: "Guesses, one a line",
    showResult: "See the result",
    example: "An example",
    noSecret: "Type the secret that your program chose.",
    badGuess: (rank, typed) => `Check guess ${rank}, “${typed}”.`,
    resultTitle: "What a right program answers",
    waitingForSecret: "The result shows here as soon as the secret is valid.",
    waitingForRules: "Correct the rules first.",
    statuses: {
      playing: (tries) => `The program waits for try ${tries + 1}`,
      won: (tries) => `Won in ${english.count(tries, "try", "tries")}`,
      lost: (tries) => `Lost after ${english.count(tries, "try", "tries")}`,
    },
    unread: (guesses) =>
      `The game is over: the program does not ask for the next ${guesses === 1 ? "guess" : `${guesses} guesses`}.`,

    casesTitle: "Cases to try by hand",
    casesIntro: (rules, secret) =>
      `Set your program to ${rules}. Fix its secret at \`${secret}\` instead of drawing one, then play these cases in order: the first that fails points to the likely slip.`,
    guesses: "Guesses",
    expected: "At the end, expect",
    noGuess: "none",
    otherwise: (slip) => `If not: ${slip}`,
    detail: "Details",
    detailOf: (rank) => `Details of case ${rank}`,
    lastTrySlip: "a win on the last try is called a loss. Test for the win first.",
    extraTrySlip: (tries) =>
      `the program allows ${tries + 1} tries. Counting from 0, \`essais <= ${tries}\` goes round once too often.`,

    testsTitle: "A test file",
    testsIntro:
      "It tries your function on chosen cases, and names the likely slip, in French. It does not hold the solution.",
    writtenIn: "Programming language",
    write: (file) => `In \`${file}\`, write this function:`,
    save: (file) => `Copy the file below into the same folder, as \`${file}\`.`,
    run: "Run it from your editor, or in a terminal:",
    needs: {
      Python:
        "On Windows, replace `python3` with `py`. In an online editor, paste your function at the top of the test file.",
      Java: "It needs JDK 11 or later. In an online editor, paste your function into the class of the tests.",
    },
    copy: (file) => `Copy ${file}`,
  },
);

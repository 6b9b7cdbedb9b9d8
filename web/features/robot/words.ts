import { declareWords } from "../../text/language.ts";

/** Backquotes mark code. The programs themselves are in French, like the courses that they are for. */
export const words = declareWords(
  {
    title: "Programmer un robot",
    intro:
      "Le jeu a une API : votre programme peut jouer à votre place. Il envoie du JSON au serveur, qui répond par l’état de la partie.",
    stepsTitle: "Deux routes suffisent",
    start: "Commencez une partie. La réponse contient un jeton (`token`), qui représente la partie.",
    guess: "Envoyez ce jeton avec votre proposition, et recommencez tant que `status` vaut `playing`.",
    warningTitle: "Remplacez le jeton après chaque essai",
    warning:
      "Le serveur ne retient rien : chaque réponse contient un nouveau jeton. Si vous renvoyez toujours le premier, vous rejouez sans fin le premier essai (Ctrl-C arrête un programme qui tourne en rond).",
    refusals: "Quand une requête est refusée, le champ `detail` de la réponse dit pourquoi. Affichez-le !",
    reference: "Description complète de l’API (OpenAPI, en anglais)",
    example: (game: string, language: string) => `${game} en ${language}`,
    saveAs: (file: string, command: string) =>
      `Enregistrez-le sous le nom \`${file}\`, puis lancez \`${command} ${file}\`.`,
    needs: "Sous Windows, remplacez `python3` par `py`. En Java, il faut un JDK 11 ou plus récent.",
    reply:
      "Chaque réponse a cette forme. Au Code mystère, un essai de `history` contient `guess`, `black` et `white`.",
    presets: "Les niveaux (champ preset) et leurs règles",
    copy: (file: string) => `Copier ${file}`,
  },
  {
    title: "Write a bot",
    intro:
      "The game has an API, so your program can play for you. It sends JSON to the server, which replies with the state of the game.",
    stepsTitle: "Two routes are enough",
    start: "Start a game. The reply holds a `token`, which stands for the game.",
    guess: "Send that token with your guess, and go on for as long as `status` is `playing`.",
    warningTitle: "Replace the token after each try",
    warning:
      "The server remembers nothing: each reply holds a new token. If you always send the first one, you play the first try for ever (Ctrl-C stops a program that goes round in circles).",
    refusals: "When a request is refused, the reply’s `detail` field says why. Print it!",
    reference: "The whole API (OpenAPI)",
    example: (game, language) => `${game} in ${language}`,
    saveAs: (file, command) => `Save it as \`${file}\`, then run \`${command} ${file}\`.`,
    needs:
      "The programs below are written in French. On Windows, replace `python3` with `py`. Java needs JDK 11 or later.",
    reply:
      "Every reply has this shape. In Mystery Code, a row of `history` holds `guess`, `black` and `white`.",
    presets: "The levels (the preset field) and their rules",
    copy: (file) => `Copy ${file}`,
  },
);

import type { Guess } from "../../../worker/core/games/registry.ts";
import { count as englishCount, number as englishNumber } from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";

const joined = (rows: number[], lang: string): string => new Intl.ListFormat(lang).format(rows.map(String));

const fr = {
  think: {
    number: (summary: string) => `Pensez à un nombre ${summary}, et notez-le.`,
    mastermind: (summary: string) => `Pensez à un code (${summary}), et notez-le. Les couleurs :`,
  },
  otherRules: "Autres règles",
  history: "Mes essais et vos réponses",
  iGuess: "Je propose",
  left: (left: number) =>
    left === 1 ? "C’est la seule possibilité." : `J’hésite entre ${number(left)} possibilités.`,
  myGuessIs: "Ma proposition est…",
  right: "C’est ça !",
  trend: (previous: Guess) => `Par rapport à ${previous}, je suis…`,
  trends: { "plus chaud": "plus chaud", "plus froid": "plus froid", pareil: "à la même distance" },
  blacks: "Noirs (bien placés)",
  whites: "Blancs (mal placés)",
  chooseAll: "Choisissez une réponse sur chaque ligne.",
  impossible: (said: string) =>
    `« ${said} » est impossible : aucun secret ne donne cette réponse à cet essai.`,
  conflict: (rows: number[]) =>
    `Les réponses ${joined(rows, "fr")} ne peuvent pas être vraies en même temps. Corrigez-en une.`,
  correct: (row: number) => `Corriger la réponse ${row}`,
  correcting: (row: number) => `Corrigez la réponse ${row}. J’avais proposé`,
  cancel: "Annuler",
  undo: "Annuler ma dernière réponse",
  found: (tries: number) => `J’ai trouvé en ${count(tries, "essai")} !`,
  outOfTries: (left: number) =>
    `Je n’ai plus d’essai : vous avez gagné ! Il restait ${count(left, "possibilité")}.`,
  yourSecret: "Ou tapez votre secret",
  check: "Vérifier mes réponses",
  wrong: (row: number, given: string, due: string) =>
    `Réponse ${row} (${given}) : il fallait dire « ${due} ».`,
  mendAll: "Corriger et continuer",
};

const en: typeof fr = {
  think: {
    number: (summary) => `Think of a number from ${summary}, and write it down.`,
    mastermind: (summary) => `Think of a code (${summary}), and write it down. The colours:`,
  },
  otherRules: "Other rules",
  history: "My tries and your clues",
  iGuess: "My guess is",
  left: (left) =>
    left === 1 ? "It is the only possibility." : `${englishNumber(left)} possibilities are left.`,
  myGuessIs: "That guess is…",
  right: "That’s it!",
  trend: (previous) => `Compared with ${previous}, I am…`,
  trends: { "plus chaud": "warmer", "plus froid": "colder", pareil: "just as far" },
  blacks: "Blacks (right place)",
  whites: "Whites (wrong place)",
  chooseAll: "Choose an answer on each line.",
  impossible: (said) => `“${said}” is impossible: no secret gives this clue to this guess.`,
  conflict: (rows) => `Clues ${joined(rows, "en")} cannot be true together. Correct one of them.`,
  correct: (row) => `Correct clue ${row}`,
  correcting: (row) => `Correct clue ${row}. My guess was`,
  cancel: "Cancel",
  undo: "Take back my last clue",
  found: (tries) => `I found it in ${englishCount(tries, "try", "tries")}!`,
  outOfTries: (left) =>
    `I am out of tries: you win! ${englishCount(left, "possibility was", "possibilities were")} left.`,
  yourSecret: "Or type your secret",
  check: "Check my clues",
  wrong: (row, given, due) => `Clue ${row} (${given}) should have been “${due}”.`,
  mendAll: "Correct and go on",
};

export const reverseWords = { fr, en };

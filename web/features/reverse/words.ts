import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

const joined = (ranks: number[], lang: string): string => new Intl.ListFormat(lang).format(ranks.map(String));

export const words = declareWords(
  {
    help: "Ici, l’ordinateur propose et vous donnez les réponses. « ⋯ » permet d’annuler la dernière.",
    iGuess: "Je propose",
    left: (left: number) =>
      left === 1 ? "C’est la seule possibilité." : `J’hésite entre ${number(left)} possibilités.`,
    impossible: (said: string) =>
      `« ${said} » est impossible : aucun secret ne donne cette réponse à cet essai.`,
    conflict: (ranks: number[]) =>
      `Les réponses ${joined(ranks, "fr")} ne peuvent pas être vraies en même temps.`,
    correct: (rank: number) => `Corriger la réponse ${rank}`,
    correcting: (rank: number) => `Corrigez la réponse ${rank}. J’avais proposé`,
    cancel: "Annuler",
    undo: "Annuler ma dernière réponse",
    found: (tries: number) => `J’ai trouvé en ${count(tries, "essai")} !`,
    outOfTries: "Je n’ai plus d’essai.",
    wereLeft: (left: number) => `Il restait ${count(left, "possibilité")}.`,
    winIfTrue: "Vous gagnez si toutes vos réponses étaient justes.",
    allTrue: "Toutes vos réponses étaient justes : vous avez gagné !",
    orSecret: "Ou tapez votre secret",
    yourSecret: "Quel était votre secret ?",
    check: "Vérifier mes réponses",
    wrong: (rank: number, said: string, due: string) =>
      `Réponse ${rank} (${said}) : il fallait dire « ${due} ».`,
    mend: "Corriger et continuer",
    newGame: "Nouvelle partie",
  },
  {
    help: "Here the computer guesses, and you give the clues. “⋯” lets you take the last one back.",
    iGuess: "My guess is",
    left: (left) =>
      left === 1 ? "It is the only possibility." : `${english.number(left)} possibilities are left.`,
    impossible: (said) => `“${said}” is impossible: no secret gives this clue to this guess.`,
    conflict: (ranks) => `Clues ${joined(ranks, "en")} cannot be true together.`,
    correct: (rank) => `Correct clue ${rank}`,
    correcting: (rank) => `Correct clue ${rank}. My guess was`,
    cancel: "Cancel",
    undo: "Take back my last clue",
    found: (tries) => `I found it in ${english.count(tries, "try", "tries")}!`,
    outOfTries: "I am out of tries.",
    wereLeft: (left) => `${english.count(left, "possibility was", "possibilities were")} left.`,
    winIfTrue: "You win if all your clues were true.",
    allTrue: "All your clues were true: you win!",
    orSecret: "Or type your secret",
    yourSecret: "What was your secret?",
    check: "Check my clues",
    wrong: (rank, said, due) => `Clue ${rank} (${said}) should have been “${due}”.`,
    mend: "Correct and go on",
    newGame: "New game",
  },
);

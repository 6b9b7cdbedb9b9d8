import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    next: (round: number) => `Manche ${round}`,
    seeScores: "Voir mes scores",
    restart: "Tout recommencer",
    confirmRestart: "Effacer les scores, et revenir à la manche 1 ?",
    reallyRestart: "Oui, recommencer",
    begun: (round: number) => `Ce code a déjà été commencé sur cet appareil, jusqu’à la manche ${round}.`,
    over: "Ce code a déjà été joué sur cet appareil.",
    resume: "Reprendre",
    notMe: "Ce n’était pas moi : commencer",
    lost: "perdue",
    total: "Total",
    lowestWins: "Le plus petit total l’emporte.",
  },
  {
    next: (round) => `Round ${round}`,
    seeScores: "See my scores",
    restart: "Start all over",
    confirmRestart: "Clear the scores, and go back to round 1?",
    reallyRestart: "Yes, start again",
    begun: (round) => `This code has already been started on this device, up to round ${round}.`,
    over: "This code has already been played on this device.",
    resume: "Resume",
    notMe: "That was not me: start",
    lost: "lost",
    total: "Total",
    lowestWins: "The lowest total wins.",
  },
);

import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    badLink: "Ce lien ne peut pas être ouvert.",
    today: "Jeux du jour",
    calendar: "calendrier",
    finish: (name: string, day: string) => `Finir la partie du ${day} : ${name}`,
    resume: (title: string) => `Reprendre : ${title}`,
    startHere: "en 2 minutes",
    easiest: "pour débuter",
    oneTry: "un seul essai",
    ownRules: "vos règles",
    play: "Jouer",
    reverse: "Pensez à un secret, et donnez les réponses.",
    classCode: "Code de classe",
  },
  {
    badLink: "This link cannot be opened.",
    today: "Today’s games",
    calendar: "calendar",
    finish: (name, day) => `Finish the game of ${day}: ${name}`,
    resume: (title) => `Resume: ${title}`,
    startHere: "in 2 minutes",
    easiest: "start here",
    oneTry: "a single try",
    ownRules: "your rules",
    play: "Play",
    reverse: "Think of a secret, and give the clues.",
    classCode: "Class code",
  },
);

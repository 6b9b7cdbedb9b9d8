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
    puzzle: "Quelques lignes sont déjà jouées. Déduisez-en le code, en un seul essai.",
    puzzleLevels: {
      facile: { name: "Facile", detail: "ligne par ligne" },
      moyenne: { name: "Moyenne", detail: "avec une astuce" },
      difficile: { name: "Difficile", detail: "par suppositions" },
    },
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
    puzzle: "A few rows are already played. Work out the code from them, in a single try.",
    puzzleLevels: {
      facile: { name: "Easy", detail: "row by row" },
      moyenne: { name: "Medium", detail: "with a trick" },
      difficile: { name: "Hard", detail: "by supposing" },
    },
    ownRules: "your rules",
    play: "Play",
    reverse: "Think of a secret, and give the clues.",
    classCode: "Class code",
  },
);

import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    badLink: "Ce lien ne peut pas être ouvert.",
    play: "Jouer",
    resume: "Reprendre",
    dailies: "Jeux du jour",
    today: "Aujourd’hui",
    calendar: "calendrier",
    classCode: "Code de classe",

    lesson: "Une partie guidée, en 2 minutes",
    done: "Réussi.",
    best: (tries: string) => `record : ${tries}`,
    oneTry: "Un seul essai, tout se déduit",
    puzzle: "Quelques lignes sont déjà jouées. Déduisez-en le code, en un seul essai.",
    puzzleLevels: {
      facile: { name: "Facile", detail: "Ligne par ligne" },
      moyenne: { name: "Moyenne", detail: "Avec une astuce" },
      difficile: { name: "Difficile", detail: "Par suppositions" },
    },
    youAnswer: "Vous donnez les réponses",
    reverse: "Pensez à un secret, et donnez les réponses.",
    ownRules: "Vos propres règles",
    limitTo: (tries: string) => `Limiter à ${tries}`,
  },
  {
    badLink: "This link cannot be opened.",
    play: "Play",
    resume: "Resume",
    dailies: "Today’s games",
    today: "Today",
    calendar: "calendar",
    classCode: "Class code",

    lesson: "A guided game, in 2 minutes",
    done: "Done.",
    best: (tries) => `best: ${tries}`,
    oneTry: "One try, and pure deduction",
    puzzle: "A few rows are already played. Work out the code from them, in a single try.",
    puzzleLevels: {
      facile: { name: "Easy", detail: "Row by row" },
      moyenne: { name: "Medium", detail: "With a trick" },
      difficile: { name: "Hard", detail: "By supposing" },
    },
    youAnswer: "You give the clues",
    reverse: "Think of a secret, and give the clues.",
    ownRules: "Your own rules",
    limitTo: (tries) => `Limit to ${tries}`,
  },
);

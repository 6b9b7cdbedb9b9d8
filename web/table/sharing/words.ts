import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    title: "Partager",
    shareResult: "Partager le résultat",
    copyResult: "Copier le résultat",
    challengeFriend: "Défier un ami",
    copyTranscript: "Copier le déroulé",
    reveals: "révèle le secret",
    textToCopy: "Texte à copier",
    scored: (title: string, score: string) => `${title} : ${score}`,
    gaveUp: "Partie abandonnée",
    replayed: "Partie rejouée",
    invitation: "Trouverez-vous le même secret que moi ?",
  },
  {
    title: "Share",
    shareResult: "Share the result",
    copyResult: "Copy the result",
    challengeFriend: "Challenge a friend",
    copyTranscript: "Copy the whole game",
    reveals: "reveals the secret",
    textToCopy: "Text to copy",
    scored: (title, score) => `${title}: ${score}`,
    gaveUp: "Gave up",
    replayed: "Replayed game",
    invitation: "Can you find my secret?",
  },
);

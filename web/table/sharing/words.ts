import { count as englishCount } from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";

const fr = {
  title: "Partager",
  review: "Analyser ma partie",
  shareResult: "Partager le résultat",
  challengeFriend: "Défier un ami",
  copyTranscript: "Copier le déroulé",
  reveals: "révèle le secret",
  copied: "Copié.",
  copyByHand: "Copiez ce texte :",
  textToCopy: "Texte à copier",
  found: (tries: number) => `Trouvé en ${count(tries, "essai")}`,
  notFound: (tries: number) => `Pas trouvé, après ${count(tries, "essai")}`,
  gaveUp: (tries: number) => `Abandon après ${count(tries, "essai")}`,
  replayed: "Partie rejouée",
  invitation: "Trouverez-vous le même secret que moi ?",

  alreadyBegun: "Cette partie a déjà été commencée sur cet appareil.",
  alreadyOver: "Cette partie a déjà été jouée sur cet appareil.",
  resume: "Reprendre",
  seeResult: "Voir le résultat",
  replayNote:
    "Ce n’était pas vous ? Rejouez : la partie sera marquée « rejouée » et ne sera ni comptée ni conservée.",
};

const en: typeof fr = {
  title: "Share",
  review: "Review my game",
  shareResult: "Share the result",
  challengeFriend: "Challenge a friend",
  copyTranscript: "Copy the whole game",
  reveals: "reveals the secret",
  copied: "Copied.",
  copyByHand: "Copy this text:",
  textToCopy: "Text to copy",
  found: (tries) => `Found in ${englishCount(tries, "try", "tries")}`,
  notFound: (tries) => `Not found, after ${englishCount(tries, "try", "tries")}`,
  gaveUp: (tries) => `Gave up after ${englishCount(tries, "try", "tries")}`,
  replayed: "Replayed game",
  invitation: "Can you find my secret?",

  alreadyBegun: "This game has already been started on this device.",
  alreadyOver: "This game has already been played on this device.",
  resume: "Resume",
  seeResult: "See the result",
  replayNote: "Not you? Play again: the game will be marked as replayed, and neither counted nor kept.",
};

export const sharingWords = { fr, en };

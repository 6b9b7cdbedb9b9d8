import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    share: "Partager",
    waiting: "Un instant…",
    copy: "Copier",
    textToCopy: "Texte à copier",
    noLink:
      "Le serveur n’a pas pu créer le lien du défi. Vous pouvez copier votre résultat seul, ou réessayer plus tard.",
    copyTranscript: "Copier le déroulé, avec le secret",
    transcript: "Déroulé de la partie",
    foundIn: (tries: number) => `J’ai trouvé en ${count(tries, "essai")}.`,
    foundWithHints: "J’ai trouvé, avec de l’aide.",
    solved: "J’ai résolu l’énigme.",
    notFound: "Je n’ai pas trouvé.",
    doBetter: "Ferez-vous mieux, avec le même secret ?",
    beatDemon: (tries: number) => `J’ai battu le Démon, en ${count(tries, "essai")}.`,
    doBetterAtDemon: "Ferez-vous mieux contre le Démon ?",
    andYou: "À vous de jouer !",
  },
  {
    share: "Share",
    waiting: "One moment…",
    copy: "Copy",
    textToCopy: "Text to copy",
    noLink:
      "The server could not make the challenge’s link. You can copy your result alone, or try again later.",
    copyTranscript: "Copy the whole game, with its secret",
    transcript: "The whole game",
    foundIn: (tries) => `I found it in ${english.count(tries, "try", "tries")}.`,
    foundWithHints: "I found it, with some help.",
    solved: "I solved the puzzle.",
    notFound: "I did not find it.",
    doBetter: "Can you do better, on the same secret?",
    beatDemon: (tries) => `I beat the Demon, in ${english.count(tries, "try", "tries")}.`,
    doBetterAtDemon: "Can you do better against the Demon?",
    andYou: "Your turn!",
  },
);

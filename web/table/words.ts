import * as english from "../../worker/core/messages/en.ts";
import { count } from "../../worker/core/messages/fr.ts";
import { declareWords } from "../text/language.ts";

export const words = declareWords(
  {
    history: "Plateau",
    rules: "Règles du jeu",
    options: "Options",
    hint: "Indice",
    thinking: "Le coach réfléchit…",
    unlimited: "sans limite",
    triesLeft: (tries: number) => count(tries, "essai restant", "essais restants"),
    said: (guess: string, clue: string) => `${guess} : ${clue}`,
    isReplay: "rejouée",
    sending: "Envoi en cours…",

    warnMe: "M’avertir si je contredis une réponse",
    giveUp: "Abandonner",
    confirmGiveUp: "Abandonner et voir la solution ?",
    reallyGiveUp: "Oui, abandonner",
    restart: "Recommencer",
    confirmReplay:
      "Recommencer avec le même secret ? La partie sera marquée « rejouée », et ne comptera pas.",
    reallyRestart: "Oui, recommencer",

    repeat: (rank: number) => `C’est déjà la ligne ${rank}. Validez encore pour la rejouer quand même.`,
    ruledOut: (guess: string, rank: number, clue: string) =>
      `${guess} ne peut pas être le secret, d’après l’essai ${rank} (${clue}). Validez encore pour le jouer quand même.`,
    outOfRange: (guess: string) =>
      `${guess} est hors des limites de cette partie. Validez encore pour le jouer quand même.`,
    resumed: "Partie reprise. Ce n’est pas la vôtre ? Abandonnez-la depuis « ⋯ ».",
    dropped: "Le serveur ne reconnaît plus votre partie enregistrée. Une nouvelle partie commence.",
    checkPuzzle: "Les lignes de l’énigme viennent d’arriver. Vérifiez votre proposition, puis validez.",
    statistics: {
      refused: "Le stockage de ce navigateur est plein : vos parties ne sont plus comptées.",
      newer:
        "Vos statistiques viennent d’une version plus récente du site : cette partie n’y est pas comptée.",
      setAside:
        "Vos statistiques étaient abîmées. Elles sont mises de côté, et le compte reprend à cette partie.",
    },

    won: (tries: number) => `Bravo ! Trouvé en ${count(tries, "essai")}`,
    hintsUsed: (hints: number) => count(hints, "indice utilisé", "indices utilisés"),

    review: "Analyser",
    newGame: "Nouvelle partie",
    sameLevel: "Rejouer à ce niveau",
    toBeat: (tries: number) => `${count(tries, "essai")} à battre`,
    friendDid: (tries: number) =>
      tries ? `Votre ami a trouvé en ${count(tries, "essai")}.` : "Votre ami n’a pas trouvé.",
    replay: "Rejouer",
    learn: "Apprendre",
    learnInTwoMinutes: "Apprendre, en deux minutes",
    backToGame: "Revenir à ma partie",
    explainRow: (rank: number) => `La réponse de la ligne ${rank}`,
  },
  {
    history: "Board",
    rules: "Rules",
    options: "Options",
    hint: "Hint",
    thinking: "The coach is thinking…",
    unlimited: "no limit",
    triesLeft: (tries) => english.count(tries, "try left", "tries left"),
    said: (guess, clue) => `${guess}: ${clue}`,
    isReplay: "replayed",
    sending: "Sending…",

    warnMe: "Warn me if I contradict a clue",
    giveUp: "Give up",
    confirmGiveUp: "Give up and see the secret?",
    reallyGiveUp: "Yes, give up",
    restart: "Start again",
    confirmReplay:
      "Start again with the same secret? The game will be marked as replayed, and will not count.",
    reallyRestart: "Yes, start again",

    repeat: (rank) => `That is already row ${rank}. Submit again to play it anyway.`,
    ruledOut: (guess, rank, clue) =>
      `${guess} cannot be the secret, because of try ${rank} (${clue}). Submit again to play it anyway.`,
    outOfRange: (guess) => `${guess} is outside the range of this game. Submit again to play it anyway.`,
    resumed: "Game resumed. Not yours? Give it up from “⋯”.",
    dropped: "The server no longer knows your saved game. A new game begins.",
    checkPuzzle: "The puzzle’s rows have just come. Check your guess, then submit.",
    statistics: {
      refused: "This browser’s storage is full: your games are no longer counted.",
      newer: "Your statistics come from a newer version of the site: this game is not counted in them.",
      setAside: "Your statistics were damaged. They are set aside, and counting goes on from this game.",
    },

    won: (tries) => `Well done! Found in ${english.count(tries, "try", "tries")}`,
    hintsUsed: (hints) => english.count(hints, "hint used", "hints used"),

    review: "Review",
    newGame: "New game",
    sameLevel: "Play this level again",
    toBeat: (tries) => `${english.count(tries, "try", "tries")} to beat`,
    friendDid: (tries) =>
      tries
        ? `Your friend found it in ${english.count(tries, "try", "tries")}.`
        : "Your friend did not find it.",
    replay: "Play again",
    learn: "Learn",
    learnInTwoMinutes: "Learn, in two minutes",
    backToGame: "Back to my game",
    explainRow: (rank) => `The clue of row ${rank}`,
  },
);

import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    gameOver: "Partie terminée",
    lost: "Perdu !",
    gaveUp: "Partie abandonnée.",
    feats: { record: "Nouveau record !", coach: "Vous battez le coach !", friend: "Vous battez votre ami !" },
    firstWin: "Première victoire à ce niveau",
    wins: (wins: number, best: string) => `${count(wins, "victoire")} à ce niveau, record : ${best}`,
    roundCounts: (score: number) => `Cette manche compte pour ${score}.`,
    replayed: "Ce secret avait déjà été joué sur cet appareil.",
    replayNotCounted: "Partie rejouée : elle ne compte pas.",
    seeHow: "Le coach a trouvé. « Analyser » vous montre ce qu’il aurait joué.",
    tapToExplain: "Touchez une ligne pour comprendre sa réponse.",

    who: { you: "vous", friend: "votre ami", coach: "le coach" },
    tries: (tries: number): string => (tries < 2 ? "essai" : "essais"),
    notFound: "perdu",
    coming: "joue…",
    away: "absent",

    nextLevel: (level: string) => `Niveau suivant : ${level}`,
  },
  {
    gameOver: "Game over",
    lost: "You lost!",
    gaveUp: "You gave up.",
    feats: { record: "A new best!", coach: "You beat the coach!", friend: "You beat your friend!" },
    firstWin: "Your first win at this level",
    wins: (wins, best) => `${english.count(wins, "win")} at this level, best: ${best}`,
    roundCounts: (score) => `This round counts as ${score}.`,
    replayed: "This secret had already been played on this device.",
    replayNotCounted: "A replayed game: it does not count.",
    seeHow: "The coach found it. “Review” shows you what it would have played.",
    tapToExplain: "Tap a row to understand its clue.",

    who: { you: "you", friend: "your friend", coach: "the coach" },
    tries: (tries) => (tries === 1 ? "try" : "tries"),
    notFound: "lost",
    coming: "playing…",
    away: "away",

    nextLevel: (level) => `Next level: ${level}`,
  },
);

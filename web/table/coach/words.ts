import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export const chances = (wins: number, all: number): string => `${count(wins, "chance")} sur ${number(all)}`;
export const englishChances = (wins: number, all: number): string =>
  `${english.count(wins, "chance")} in ${english.number(all)}`;

export const words = declareWords(
  {
    askAgain: "Redemandez un indice pour savoir quoi jouer.",
    play: "Jouez",
    use: "Utiliser",
    onlyOne: "C’est la seule possibilité qui respecte toutes les réponses.",
    lastTry: (all: number) =>
      `C’est le dernier essai, donc il faut tenter une des possibilités : ${chances(1, all)}.`,
    fewTries: (tries: number, wins: number, all: number) =>
      `Il reste ${tries} essais : gagner passe avant tout, et ce choix vous donne ${chances(wins, all)}.`,
    leavesAtMost: (most: number, all: number) =>
      `Quelle que soit la réponse, il restera au plus ${count(most, "possibilité")} sur ${number(all)}.`,
    cannotWin: "Cette proposition ne peut pas être le secret, mais la réponse vous en apprendra beaucoup.",
    proved: "Aucun autre choix ne trouve plus vite en moyenne.",
    unproved: "C’est un bon choix, sans preuve que ce soit le meilleur.",

    notSure: (wins: number, all: number) =>
      `À ce niveau, même le coach ne gagne ${wins === 1 ? "qu’une" : `que ${number(wins)}`} fois sur ${number(all)}.`,
  },
  {
    askAgain: "Ask for another hint to learn what to play.",
    play: "Play",
    use: "Use it",
    onlyOne: "It is the only possibility that fits every clue.",
    lastTry: (all) => `This is the last try, so pick one of the possibilities: ${englishChances(1, all)}.`,
    fewTries: (tries, wins, all) =>
      `With ${tries} tries left, winning comes first, and this gives you ${englishChances(wins, all)}.`,
    leavesAtMost: (most, all) =>
      `Whatever the clue, at most ${english.number(most)} of the ${english.number(all)} possibilities will be left.`,
    cannotWin: "It cannot be the secret, but its clue will tell you a lot.",
    proved: "No other guess finds the secret sooner on average.",
    unproved: "It is a good guess, though not proved to be the best.",

    notSure: (wins, all) =>
      `At this level, even the coach wins only ${english.count(wins, "time")} in ${english.number(all)}.`,
  },
);

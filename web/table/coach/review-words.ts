import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import { chances, englishChances } from "./words.ts";

const SMALLEST_COST = 0.01;
const rounded = (cost: number): number => Math.round(Math.max(cost, SMALLEST_COST) * 100) / 100;
const byTries = (cost: number): string =>
  rounded(cost) === 1
    ? "d’un essai"
    : `de ${cost < SMALLEST_COST ? "moins de " : ""}${count(rounded(cost), "essai")}`;
const englishExtraTries = (cost: number): string =>
  `${cost < SMALLEST_COST ? "less than " : ""}${english.count(rounded(cost), "try", "tries")}`;
const inBrackets = (listed: string[]): string => (listed.length > 0 ? ` (${listed.join(", ")})` : "");

export const reviewWords = declareWords(
  {
    review: "Analyse de la partie",
    backToResult: "Revenir au résultat",
    number,
    chain: "Secrets encore possibles, essai après essai :",
    goodChoices(good: number, all: number): string {
      if (all === 1)
        return good === 1 ? "Votre essai était un bon choix" : "Il y avait mieux que votre essai";
      return good === 0
        ? `Il y avait mieux que chacun de vos ${number(all)} essais`
        : `Vous avez fait ${count(good, "bon choix", "bons choix")} sur ${number(all)}`;
    },
    partlyEstimated: " (estimation)",
    luckyEnd: (rows: number): string =>
      rows === 1 ? "Vous avez eu de la chance." : "Vous avez eu de la chance au dernier essai.",
    largestFall: (rank: number) =>
      `C’est à l’essai ${rank} que vous avez perdu le plus de chances de gagner.`,
    someFall: (rank: number) => `À l’essai ${rank}, vous avez perdu des chances de gagner.`,
    gamble: (rank: number) => `Vous avez gagné, mais votre essai ${rank} était un pari.`,
    gaveUp: "Vous avez abandonné avant la fin.",
    wonAnyway: "Votre essai a gagné, mais c’était un pari.",
    noChanceWasted: "Vous n’avez gâché aucune chance de gagner.",
    costliest: (rank: number) => `C’est votre essai ${rank} qui vous a le plus ralenti.`,
    tapRow: "Touchez un essai pour comprendre son verdict.",
    open: (rank: number) => `Détail de l’essai ${rank}`,
    verdicts: {
      perfect: "parfait",
      good: "bon",
      fair: "moyen",
      weak: "faible",
      risky: "risqué",
      losing: "perdant",
    },
    legend: [
      "« Parfait » : aucun essai ne fait mieux que le vôtre. « Bon », « moyen », « faible » : le vôtre allonge la partie, en moyenne, de moins de 0,1 essai, de moins de 0,5, ou davantage. ≈ marque une estimation.",
      "Quand les essais manquent, seules comptent les chances de gagner à temps. « Bon » : votre essai les garde. « Risqué » : il les réduit. « Perdant » : il n’en laisse aucune.",
    ],
    estimated: "estimation",

    heading: (rank: number) => `Votre essai ${rank} :`,
    onlyOnePlayed: "Il ne restait qu’un secret possible, et vous l’avez joué.",
    taughtNothing: "Votre essai ne pouvait pas être le secret, et sa réponse était connue d’avance.",
    lastTryFair: (all: number) =>
      `C’était le dernier essai : le vôtre avait ${chances(1, all)} de gagner, et aucun n’en avait plus.`,
    lastTryWasted:
      "C’était le dernier essai, et le vôtre ne pouvait pas être le secret, d’après les réponses précédentes.",
    lowerChance: (player: number, coach: number, all: number) =>
      `Votre essai vous laissait ${chances(player, all)} de gagner. Celui du coach en laissait ${number(coach)}.`,
    sameChance: (wins: number, all: number, isCoachs: boolean) =>
      `Votre essai vous laissait ${chances(wins, all)} de gagner, ${isCoachs ? "et aucun n’en laissait plus" : "pas moins que celui du coach"}.`,
    leftAtMost: (most: number, all: number) =>
      `Quelle que soit la réponse, votre essai laissait au plus ${count(most, "secret possible", "secrets possibles")} sur ${number(all)}.`,
    leftMore: (player: number, coach: number, all: number) =>
      `Au pire, votre essai laissait ${count(player, "secret possible", "secrets possibles")} sur ${number(all)}, et celui du coach ${number(coach)}.`,
    couldNotBeIt: "Votre essai ne pouvait pas être le secret, et celui du coach le pouvait.",
    harderAfter: "Avec votre essai, il faut en moyenne plus d’essais pour finir qu’avec celui du coach.",
    costs: (cost: number) => `En moyenne, votre essai allonge la partie ${byTries(cost)}.`,
    wouldCost: (cost: number) =>
      `Sans limite d’essais, le vôtre allongerait la partie ${byTries(cost)} en moyenne.`,
    best: "Aucun essai ne trouve plus vite en moyenne.",
    asGood: "Il vaut celui du coach.",
    noFaultSeen: "Le coach n’a pas étudié votre essai de près, et n’y voit pas de faute.",
    estimate: "(Estimation.)",
    coachPlays: "Le coach aurait joué",
    roughlyPlays: "D’un coup d’œil, le coach aurait joué",
    coachAgrees: "Le coach aurait joué comme vous.",
    luck: {
      lucky: "Vous avez eu de la chance avec la réponse à votre essai.",
      usual: "",
      unlucky: "Vous n’avez pas eu de chance avec la réponse à votre essai.",
    },

    charts: "Voir les graphiques",
    chartsOf: (rank: number) => `Votre essai ${rank}, en graphiques`,
    counted: (left: number, listed: string[]) => number(left) + inBrackets(listed),
    before: (left: string) => `Secrets possibles avant votre essai : ${left}.`,
    after: (left: string) => `Après : ${left}.`,
    yourGuess: "Votre essai,",
    coachsGuess: "L’essai du coach,",
  },
  {
    review: "Review of the game",
    backToResult: "Back to the result",
    number: english.number,
    chain: "Secrets still possible, try after try:",
    goodChoices(good, all) {
      if (all === 1) return good === 1 ? "Your guess was a good choice" : "There was better than your guess";
      return good === 0
        ? `There was better than each of your ${english.number(all)} guesses`
        : `You made ${english.count(good, "good choice")} out of ${english.number(all)}`;
    },
    partlyEstimated: " (an estimate)",
    luckyEnd: (rows) => (rows === 1 ? "You were lucky." : "You were lucky with the last try."),
    largestFall: (rank) => `Try ${rank} is where you lost the most of your chance to win.`,
    someFall: (rank) => `With try ${rank}, you lost some of your chance to win.`,
    gamble: (rank) => `You won, but your try ${rank} was a gamble.`,
    gaveUp: "You gave up before the end.",
    wonAnyway: "Your guess won, but it was a gamble.",
    noChanceWasted: "You threw away no chance to win.",
    costliest: (rank) => `Your try ${rank} slowed you down the most.`,
    tapRow: "Tap a try to see why it got its verdict.",
    open: (rank) => `Details of try ${rank}`,
    verdicts: {
      perfect: "perfect",
      good: "good",
      fair: "fair",
      weak: "weak",
      risky: "risky",
      losing: "losing",
    },
    legend: [
      "“Perfect”: no guess does better than yours. “Good”, “fair”, “weak”: on average yours makes the game longer by under 0.1 tries, by under 0.5, or by more. ≈ marks an estimate.",
      "When tries run short, only the chance to win in time counts. “Good”: your guess keeps it. “Risky”: it lowers it. “Losing”: it leaves none.",
    ],
    estimated: "an estimate",

    heading: (rank) => `Your try ${rank}:`,
    onlyOnePlayed: "Only one secret was still possible, and you played it.",
    taughtNothing: "Your guess could not be the secret, and its clue was known beforehand.",
    lastTryFair: (all) =>
      `It was the last try: your guess had ${englishChances(1, all)} to win, and none had more.`,
    lastTryWasted: "It was the last try, and your guess could not be the secret, given the earlier clues.",
    lowerChance: (player, coach, all) =>
      `Your guess left you ${englishChances(player, all)} to win. The coach’s left ${english.number(coach)}.`,
    sameChance: (wins, all, isCoachs) =>
      `Your guess left you ${englishChances(wins, all)} to win, ${isCoachs ? "and none left more" : "no less than the coach’s"}.`,
    leftAtMost: (most, all) =>
      `Whatever the clue, your guess left at most ${english.number(most)} of the ${english.number(all)} possible secrets.`,
    leftMore: (player, coach, all) =>
      `At worst, your guess left ${english.number(player)} of the ${english.number(all)} possible secrets, and the coach’s ${english.number(coach)}.`,
    couldNotBeIt: "Your guess could not be the secret, and the coach’s could.",
    harderAfter: "With your guess, it takes more tries on average to finish than with the coach’s.",
    costs: (cost) => `On average, your guess makes the game longer by ${englishExtraTries(cost)}.`,
    wouldCost: (cost) =>
      `With no limit on tries, your guess would make the game longer by ${englishExtraTries(cost)} on average.`,
    best: "No guess finds the secret sooner on average.",
    asGood: "It is as good as the coach’s.",
    noFaultSeen: "The coach did not study your guess closely, and sees no fault in it.",
    estimate: "(An estimate.)",
    coachPlays: "The coach would have played",
    roughlyPlays: "At a glance, the coach would have played",
    coachAgrees: "The coach would have played as you did.",
    luck: {
      lucky: "You were lucky with the clue to your guess.",
      usual: "",
      unlucky: "You were unlucky with the clue to your guess.",
    },

    charts: "Show the charts",
    chartsOf: (rank) => `Your try ${rank}, in charts`,
    counted: (left, listed) => english.number(left) + inBrackets(listed),
    before: (left) => `Possible secrets before your guess: ${left}.`,
    after: (left) => `After it: ${left}.`,
    yourGuess: "Your guess,",
    coachsGuess: "The coach’s guess,",
  },
);

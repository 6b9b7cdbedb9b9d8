import type { Guess } from "../../../worker/core/games/registry.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

const SMALLEST_COST = 0.01;
const rounded = (cost: number): number => Math.round(Math.max(cost, SMALLEST_COST) * 100) / 100;
const extraTries = (cost: number): string =>
  `${cost < SMALLEST_COST ? "moins de " : ""}${count(rounded(cost), "essai")} de plus en moyenne`;
const englishExtraTries = (cost: number): string =>
  `${cost < SMALLEST_COST ? "less than " : ""}${english.count(rounded(cost), "try", "tries")} more on average`;
const inBrackets = (listed: Guess[]): string => (listed.length > 0 ? ` (${listed.join(", ")})` : "");
const chances = (wins: number, all: number): string => `${count(wins, "chance")} sur ${number(all)}`;
const englishChances = (wins: number, all: number): string =>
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

    review: "Analyse de la partie",
    backToResult: "Revenir au résultat",
    number,
    goodChoices(good: number, all: number): string {
      if (all === 1) return good === 1 ? "Un bon choix" : "Il y avait un meilleur choix";
      return `${good === 0 ? "Aucun bon choix" : count(good, "bon choix", "bons choix")} sur ${number(all)}`;
    },
    partlyEstimated: " (estimation)",
    luckyEnd: (rows: number): string =>
      rows === 1 ? ", et vous avez eu de la chance" : ", et de la chance au dernier essai",
    costliest: (rank: number) => ` ; l’essai ${rank} a coûté le plus`,
    tapRow: "Touchez un essai pour voir le choix du coach, et pourquoi.",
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
      "La première ligne de l’analyse compte les secrets encore possibles avant chaque essai.",
      "« Parfait » : aucun choix ne fait mieux. « Bon », « moyen », « faible » : il coûte en moyenne moins de 0,1 essai, moins de 0,5, ou davantage. ≈ marque une estimation.",
      "Quand les essais manquent, seules comptent les chances de gagner à temps. « Bon » : il les garde. « Risqué » : il les réduit. « Perdant » : il n’en laisse aucune.",
    ],
    estimated: "estimation",
    counted: (left: number, listed: Guess[]) => number(left) + inBrackets(listed),
    before: (rank: number, left: string) => `Possibilités avant l’essai ${rank} : ${left}.`,
    after: (left: string) => `Après : ${left}.`,
    found: "Vous avez trouvé.",
    coachPlays: "Choix du coach :",
    roughlyPlays: "Un bon choix, vu d’un coup d’œil :",
    best: "Aucun choix ne fait mieux en moyenne.",
    noFaultSeen: "Le coach n’a pas étudié cet essai de près, et n’y voit pas de faute.",
    asGood: "Aussi bon que le choix du coach.",
    coachsOwn: "C’est celui que vous avez joué.",
    costs: (cost: number) => `Votre choix coûte ${extraTries(cost)}.`,
    wouldCost: (cost: number) => `Sans limite d’essais, il coûterait ${extraTries(cost)}.`,
    sameChance: (wins: number, all: number) =>
      `Votre choix laissait ${chances(wins, all)} de gagner, pas moins que celui du coach.`,
    estimate: "(Estimation.)",
    couldNotWin: "Ce choix ne pouvait pas gagner.",
    lowerChance: (player: number, coach: number, all: number) =>
      `Votre choix laissait ${chances(player, all)} de gagner, contre ${number(coach)} pour le coach.`,
    luck: {
      lucky: "Vous avez eu de la chance avec la réponse.",
      usual: "",
      unlucky: "Vous n’avez pas eu de chance avec la réponse.",
    },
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

    review: "Review of the game",
    backToResult: "Back to the result",
    number: english.number,
    goodChoices(good, all) {
      if (all === 1) return good === 1 ? "A good choice" : "There was a better choice";
      return `${good === 0 ? "No good choice" : english.count(good, "good choice")} out of ${english.number(all)}`;
    },
    partlyEstimated: " (an estimate)",
    luckyEnd: (rows) => (rows === 1 ? ", and you were lucky" : ", and luck with the last try"),
    costliest: (rank) => `; try ${rank} cost the most`,
    tapRow: "Tap a try to see the coach’s guess, and why.",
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
      "The review’s first line counts the secrets that were still possible before each try.",
      "“Perfect”: no guess does better. “Good”, “fair”, “weak”: on average it costs under 0.1 tries, under 0.5, or more. ≈ marks an estimate.",
      "When tries run short, only the chance to win in time counts. “Good”: it keeps it. “Risky”: it lowers it. “Losing”: it leaves none.",
    ],
    estimated: "an estimate",
    counted: (left, listed) => english.number(left) + inBrackets(listed),
    before: (rank, left) => `Possibilities before try ${rank}: ${left}.`,
    after: (left) => `After it: ${left}.`,
    found: "You found it.",
    coachPlays: "The coach’s guess:",
    roughlyPlays: "A good guess, at a glance:",
    best: "No guess does better on average.",
    noFaultSeen: "The coach did not study this try closely, and sees no fault in it.",
    asGood: "As good as the coach’s guess.",
    coachsOwn: "It is the one that you played.",
    costs: (cost) => `Your guess costs ${englishExtraTries(cost)}.`,
    wouldCost: (cost) => `With no limit on tries, it would cost ${englishExtraTries(cost)}.`,
    sameChance: (wins, all) =>
      `Your guess left ${englishChances(wins, all)} to win, no less than the coach’s.`,
    estimate: "(An estimate.)",
    couldNotWin: "This guess could not win.",
    lowerChance: (player, coach, all) =>
      `Your guess left ${englishChances(player, all)} to win, against ${english.number(coach)} for the coach.`,
    luck: { lucky: "You were lucky with the clue.", usual: "", unlucky: "You were unlucky with the clue." },
  },
);

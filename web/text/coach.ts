import type { Guess } from "../../worker/core/games/registry.ts";
import { count as englishCount, number as englishNumber } from "../../worker/core/messages/en.ts";
import { count, number } from "../../worker/core/messages/fr.ts";

const SMALLEST_COST = 0.01;
const rounded = (cost: number): number => Math.round(Math.max(cost, SMALLEST_COST) * 100) / 100;
const inBrackets = (listed: Guess[]): string => (listed.length > 0 ? ` (${listed.join(", ")})` : "");
const chances = (wins: number, all: number): string => `${count(wins, "chance")} sur ${number(all)}`;

const fr = {
  thinking: "Calcul en cours…",
  number: {
    stillPossible: (left: number) => `Il reste ${count(left, "nombre possible", "nombres possibles")}.`,
    reminder: "En général, visez le milieu de ce qui reste.",
  },
  mastermind: {
    stillPossible: (left: number) => `Il reste ${count(left, "code possible", "codes possibles")}.`,
    reminder: "Rappel : les noirs et les blancs n’ont pas de position, ils ne désignent aucun pion.",
  },
  askAgain: "Redemandez un indice pour savoir quoi jouer.",
  play: "Jouez",
  use: "Utiliser",
  onlyOne: "C’est la seule possibilité qui respecte toutes les réponses.",
  lastTry: (all: number) =>
    `C’est le dernier essai, donc il faut tenter une des possibilités : ${chances(1, all)}.`,
  twoTries: (wins: number, all: number) =>
    `Avec deux essais, ce choix vous donne ${chances(wins, all)} de gagner : une par réponse possible.`,
  leavesAtMost: (most: number, all: number) =>
    `Quelle que soit la réponse, il restera au plus ${count(most, "possibilité")} sur ${number(all)}.`,
  cannotWin: "Ce ne peut pas être le secret, mais la réponse vous en apprendra beaucoup.",
  proved: "Aucun autre choix ne trouve plus vite en moyenne.",
  unproved: "C’est un bon choix, sans preuve que ce soit le meilleur.",
  ruledOut: (guess: Guess, row: number, clue: string) =>
    `${guess} ne peut pas être le secret, d’après l’essai ${row} (${clue}). Validez encore pour le jouer quand même.`,

  reviewTitle: "Analyse de la partie",
  halving:
    "Viser le milieu élimine la moitié des nombres à chaque essai : c’est la recherche dichotomique (100 → 50 → 25…).",
  chain: (steps: number[]) => `Dans cette partie : ${steps.map(number).join(" → ")}`,
  perfectWins: (wins: number, all: number) =>
    `Même sans erreur, on ne gagne que ${number(wins)} fois sur ${number(all)}.`,
  alwaysWins: (tries: number) => `Sans erreur, on gagne toujours, en ${count(tries, "essai")} au plus.`,
  trendsHelp:
    "Avec « chaud / froid », on peut faire encore mieux : les coûts ci-dessous sont des estimations.",
  splitting:
    "Un bon essai répartit les codes possibles en nombreux petits groupes, un par réponse. Chaque barre est un groupe ; celle qui ressort est la réponse que vous avez reçue.",
  interval: (first: Guess, last: Guess) => `Il reste les nombres de ${first} à ${last}.`,
  counted: (left: number, listed: Guess[]) => number(left) + inBrackets(listed),
  beforeAndAfter: (before: string, after: string) => `Possibilités avant : ${before}. Après : ${after}.`,
  coachPlays: "Choix du coach :",
  best: "Parfait : aucun choix ne fait mieux en moyenne.",
  asGood: "Aussi bon que le choix du coach.",
  costs: (cost: number) =>
    `Votre choix coûte ${cost < SMALLEST_COST ? "moins de " : ""}${count(rounded(cost), "essai")} de plus en moyenne.`,
  estimate: "(Estimation.)",
  bestChance: (wins: number, all: number) =>
    wins === all
      ? "Parfait : vous ne pouviez plus perdre."
      : `Aussi bon que le coach : ${chances(wins, all)} de gagner.`,
  lowerChance: (player: number, coach: number, all: number) =>
    `Votre choix laissait ${chances(player, all)} de gagner, contre ${number(coach)} pour le coach.`,
  luck: {
    lucky: "Vous avez eu de la chance avec la réponse.",
    usual: "Ni chance ni malchance.",
    unlucky: "Vous n’avez pas eu de chance avec la réponse.",
  },
};

const en: CoachWords = {
  thinking: "Working it out…",
  number: {
    stillPossible: (left) => `${englishCount(left, "number is", "numbers are")} still possible.`,
    reminder: "As a rule, aim for the middle of what is left.",
  },
  mastermind: {
    stillPossible: (left) => `${englishCount(left, "code is", "codes are")} still possible.`,
    reminder: "Remember: blacks and whites have no position, and point to no peg.",
  },
  askAgain: "Ask for another hint to learn what to play.",
  play: "Play",
  use: "Use it",
  onlyOne: "It is the only possibility that fits every clue.",
  lastTry: (all) =>
    `This is the last try, so pick one of the possibilities: 1 chance in ${englishNumber(all)}.`,
  twoTries: (wins, all) =>
    `With two tries, this gives you ${wins} chances in ${englishNumber(all)} to win: one for each possible clue.`,
  leavesAtMost: (most, all) =>
    `Whatever the clue, at most ${englishNumber(most)} of the ${englishNumber(all)} possibilities will be left.`,
  cannotWin: "It cannot be the secret, but its clue will tell you a lot.",
  proved: "No other guess finds the secret sooner on average.",
  unproved: "It is a good guess, though not proved to be the best.",
  ruledOut: (guess, row, clue) =>
    `${guess} cannot be the secret, because of try ${row} (${clue}). Submit again to play it anyway.`,

  reviewTitle: "Review of the game",
  halving:
    "Aiming for the middle rules out half of the numbers with each try: this is binary search (100 → 50 → 25…).",
  chain: (steps) => `In this game: ${steps.map(englishNumber).join(" → ")}`,
  perfectWins: (wins, all) =>
    `Even with no mistake, you win only ${englishCount(wins, "time")} in ${englishNumber(all)}.`,
  alwaysWins: (tries) => `With no mistake you always win, in ${englishCount(tries, "try", "tries")} at most.`,
  trendsHelp: "With “warmer / colder” you can do better still, so the costs below are estimates.",
  splitting:
    "A good guess splits the possible codes into many small groups, one for each clue. Each bar is a group, and the one that stands out is the clue that you got.",
  interval: (first, last) => `The numbers from ${first} to ${last} are left.`,
  counted: (left, listed) => englishNumber(left) + inBrackets(listed),
  beforeAndAfter: (before, after) => `Possibilities before: ${before}. After: ${after}.`,
  coachPlays: "The coach’s guess:",
  best: "Perfect: no guess does better on average.",
  asGood: "As good as the coach’s guess.",
  costs: (cost) =>
    `Your guess costs ${cost < SMALLEST_COST ? "less than " : ""}${englishCount(rounded(cost), "try", "tries")} more on average.`,
  estimate: "(An estimate.)",
  bestChance: (wins, all) =>
    wins === all
      ? "Perfect: you could no longer lose."
      : `As good as the coach: ${englishCount(wins, "chance")} in ${englishNumber(all)} to win.`,
  lowerChance: (player, coach, all) =>
    `Your guess left ${englishCount(player, "chance")} in ${englishNumber(all)} to win, against ${coach} for the coach.`,
  luck: {
    lucky: "You were lucky with the clue.",
    usual: "Neither lucky nor unlucky.",
    unlucky: "You were unlucky with the clue.",
  },
};

export type CoachWords = typeof fr;
export const coachWords = { fr, en };

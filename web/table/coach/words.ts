import type { Guess } from "../../../worker/core/games/registry.ts";
import { count as englishCount, number as englishNumber } from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";

const SMALLEST_COST = 0.01;
const rounded = (cost: number): number => Math.round(Math.max(cost, SMALLEST_COST) * 100) / 100;
const inBrackets = (listed: Guess[]): string => (listed.length > 0 ? ` (${listed.join(", ")})` : "");
const chances = (wins: number, all: number): string => `${count(wins, "chance")} sur ${number(all)}`;

const fr = {
  thinking: "Calcul en cours…",
  number: {
    stillPossible: (left: number) => `Il reste ${count(left, "nombre possible", "nombres possibles")}.`,
    reminder: "Le milieu de ce qui reste élimine toujours la moitié des nombres.",
  },
  mastermind: {
    stillPossible: (left: number) => `Il reste ${count(left, "code possible", "codes possibles")}.`,
    reminder: "Noirs et blancs n’ont pas de position : leur ordre ne dit pas de quel pion il s’agit.",
  },
  askAgain: "Redemandez un indice pour savoir quoi jouer.",
  play: "Jouez",
  use: "Utiliser",
  onlyOne: "C’est la seule possibilité qui respecte toutes les réponses.",
  lastTry: (all: number) =>
    `C’est le dernier essai, donc il faut tenter une des possibilités : ${chances(1, all)}.`,
  fewTries: (tries: number, wins: number, all: number) =>
    `Il reste ${tries} essais : gagner passe avant tout, et ce choix vous donne ${chances(wins, all)}.`,
  middle: (guess: Guess, first: Guess, last: Guess) => `${guess} est le milieu de ${first} à ${last}.`,
  leavesAtMost: (most: number, all: number) =>
    `Quelle que soit la réponse, il restera au plus ${count(most, "possibilité")} sur ${number(all)}.`,
  cannotWin: "Cette proposition ne peut pas être le secret, mais la réponse vous en apprendra beaucoup.",
  proved: "Aucun autre choix ne trouve plus vite en moyenne.",
  unproved: "C’est un bon choix, sans preuve que ce soit le meilleur.",
  ruledOut: (guess: Guess, row: number, clue: string) =>
    `${guess} ne peut pas être le secret, d’après l’essai ${row} (${clue}). Validez encore pour y consacrer quand même un essai.`,

  reviewTitle: "Analyse de la partie",
  halving:
    "Viser le milieu élimine la moitié des nombres à chaque essai : c’est la recherche dichotomique (100 → 50 → 25…).",
  chain: (steps: number[]) => `En visant toujours le milieu : ${steps.map(number).join(" → ")}`,
  perfectWins: (wins: number, all: number) =>
    `Même sans erreur, on ne gagne que ${number(wins)} fois sur ${number(all)}.`,
  alwaysWins: (tries: number) => `Sans erreur, on gagne toujours, en ${count(tries, "essai")} au plus.`,
  trendsHelp:
    "Avec « chaud / froid », on peut faire encore mieux : les coûts ci-dessous sont des estimations.",
  splitting:
    "Un bon essai répartit les codes possibles en nombreux petits groupes, un par réponse. Chaque barre est un groupe, avec dessous ses noirs et ses blancs ; celle qui ressort est la réponse que vous avez reçue.",
  interval: (first: Guess, last: Guess) => `Il reste les nombres de ${first} à ${last}.`,
  counted: (left: number, listed: Guess[]) => number(left) + inBrackets(listed),
  beforeAndAfter: (before: string, after: string) => `Possibilités avant : ${before}. Après : ${after}.`,
  coachPlays: "Choix du coach :",
  best: "Parfait : aucun choix ne fait mieux en moyenne.",
  asGood: "Aussi bon que le choix du coach.",
  costs: (cost: number) =>
    `Votre choix coûte ${cost < SMALLEST_COST ? "moins de " : ""}${count(rounded(cost), "essai")} de plus en moyenne.`,
  estimate: "(Estimation.)",
  found: "trouvé",
  couldNotWin: "Ce choix ne pouvait pas gagner.",
  lowerChance: (player: number, coach: number, all: number) =>
    `Votre choix laissait ${chances(player, all)} de gagner, contre ${number(coach)} pour le coach.`,
  luck: {
    lucky: "Vous avez eu de la chance avec la réponse.",
    usual: "",
    unlucky: "Vous n’avez pas eu de chance avec la réponse.",
  },
};

const en: CoachWords = {
  thinking: "Working it out…",
  number: {
    stillPossible: (left) => `${englishCount(left, "number is", "numbers are")} still possible.`,
    reminder: "The middle of what is left always rules out half of the numbers.",
  },
  mastermind: {
    stillPossible: (left) => `${englishCount(left, "code is", "codes are")} still possible.`,
    reminder: "Blacks and whites have no position: their order does not say which peg is meant.",
  },
  askAgain: "Ask for another hint to learn what to play.",
  play: "Play",
  use: "Use it",
  onlyOne: "It is the only possibility that fits every clue.",
  lastTry: (all) =>
    `This is the last try, so pick one of the possibilities: 1 chance in ${englishNumber(all)}.`,
  fewTries: (tries, wins, all) =>
    `With ${tries} tries left, winning comes first, and this gives you ${englishNumber(wins)} chances in ${englishNumber(all)}.`,
  middle: (guess, first, last) => `${guess} is the middle of ${first} to ${last}.`,
  leavesAtMost: (most, all) =>
    `Whatever the clue, at most ${englishNumber(most)} of the ${englishNumber(all)} possibilities will be left.`,
  cannotWin: "It cannot be the secret, but its clue will tell you a lot.",
  proved: "No other guess finds the secret sooner on average.",
  unproved: "It is a good guess, though not proved to be the best.",
  ruledOut: (guess, row, clue) =>
    `${guess} cannot be the secret, because of try ${row} (${clue}). Submit again to spend a try on it anyway.`,

  reviewTitle: "Review of the game",
  halving:
    "Aiming for the middle rules out half of the numbers with each try: this is binary search (100 → 50 → 25…).",
  chain: (steps) => `Always aiming for the middle: ${steps.map(englishNumber).join(" → ")}`,
  perfectWins: (wins, all) =>
    `Even with no mistake, you win only ${englishCount(wins, "time")} in ${englishNumber(all)}.`,
  alwaysWins: (tries) => `With no mistake you always win, in ${englishCount(tries, "try", "tries")} at most.`,
  trendsHelp: "With “warmer / colder” you can do better still, so the costs below are estimates.",
  splitting:
    "A good guess splits the possible codes into many small groups, one for each clue. Each bar is a group, with its blacks and whites below, and the one that stands out is the clue that you got.",
  interval: (first, last) => `The numbers from ${first} to ${last} are left.`,
  counted: (left, listed) => englishNumber(left) + inBrackets(listed),
  beforeAndAfter: (before, after) => `Possibilities before: ${before}. After: ${after}.`,
  coachPlays: "The coach’s guess:",
  best: "Perfect: no guess does better on average.",
  asGood: "As good as the coach’s guess.",
  costs: (cost) =>
    `Your guess costs ${cost < SMALLEST_COST ? "less than " : ""}${englishCount(rounded(cost), "try", "tries")} more on average.`,
  estimate: "(An estimate.)",
  found: "found",
  couldNotWin: "This guess could not win.",
  lowerChance: (player, coach, all) =>
    `Your guess left ${englishCount(player, "chance")} in ${englishNumber(all)} to win, against ${coach} for the coach.`,
  luck: {
    lucky: "You were lucky with the clue.",
    usual: "",
    unlucky: "You were unlucky with the clue.",
  },
};

export type CoachWords = typeof fr;
export const coachWords = { fr, en };

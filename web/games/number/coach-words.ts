import { type NumberRules, numberGame } from "../../../worker/core/games/number/rules.ts";
import type { Guess } from "../../../worker/core/games/registry.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import type { Advice } from "../../solver/hint.ts";
import { declareWords } from "../../text/language.ts";
import type { CoachWords } from "../kit.ts";

const inFrench = (guess: Guess): string => number(Number(guess));
const inEnglish = (guess: Guess): string => english.number(Number(guess));

/** How many numbers are left at worst after each guess in the middle. */
function halvings(left: number): number[] {
  return left <= 1 ? [left] : [left, ...halvings(Math.floor(left / 2))];
}

function halvingFacts({ min, max, tries }: NumberRules): { all: number; winnable: number; steps: number[] } {
  const all = max - min + 1;
  return { all, winnable: Math.min(all, 2 ** (tries ?? Infinity) - 1), steps: halvings(all) };
}

/** Trends can rule out numbers that the prompt's bounds still allow. */
function countWithinBounds({ history, rules }: Position<"number">): number {
  const { low, high } = numberGame.board(history, rules, false).bounds;
  return high - low - 1;
}

function kindOfAdvice({
  guess,
  remaining: { count, first, last },
  triesLeft,
  parts,
}: Advice): "pair" | "middle" | "aside" | "other" {
  if (count === 1 || triesLeft === 1) return "other";
  if (count === 2) return "pair";
  const offset = 2 * Number(guess) - Number(first) - Number(last);
  if (Math.abs(offset) <= 1) return "middle";
  const largerSide = offset > 0 ? "trop grand" : "trop petit";
  return parts.filter(({ row }) => "clue" in row && row.clue === largerSide).length > 1 ? "aside" : "other";
}

export const coachWords = declareWords<CoachWords<"number">>(
  {
    remaining({ count: left, first, last }, position) {
      const sentence = `Il reste ${count(left, "nombre possible", "nombres possibles")}.`;
      if (left === countWithinBounds(position)) return sentence;
      const range = left === 1 ? "" : ` : il va de ${inFrench(first)} à ${inFrench(last)}`;
      return `${sentence} « Chaud / froid » a resserré l’intervalle${range}.`;
    },
    reasons(advice) {
      const { first, last } = advice.remaining;
      const kind = kindOfAdvice(advice);
      if (kind === "pair") {
        return {
          sentences: [
            `C’est ${inFrench(first)} ou ${inFrench(last)} : essayez l’un, puis l’autre s’il le faut.`,
          ],
          isEnough: true,
        };
      }
      const middle = `${inFrench(advice.guess)} est au milieu de ${inFrench(first)} à ${inFrench(last)}, ce qui élimine au moins la moitié des nombres.`;
      const aside = `${inFrench(advice.guess)} n’est pas au milieu, car « chaud / froid » coupera aussi la plus grande part.`;
      return { sentences: { middle: [middle], aside: [aside], other: [] }[kind] };
    },
    method(rules) {
      const { all, winnable, steps } = halvingFacts(rules);
      const limit =
        winnable < all
          ? `Même sans erreur, on gagne seulement ${number(winnable)} fois sur ${number(all)}.`
          : `Sans erreur, on gagne toujours, en ${count(steps.length, "essai")} au plus.`;
      return [
        "Viser le milieu élimine la moitié des nombres à chaque essai : c’est la recherche dichotomique.",
        `En visant toujours le milieu, il en reste au plus : ${steps.map(number).join(" → ")}`,
        rules.hotCold
          ? "Avec « chaud / froid », on fait mieux en visant aux deux tiers, loin de l’essai précédent : les deux indications coupent alors l’intervalle en trois."
          : limit,
      ];
    },
    chartCaption:
      "Chaque bloc regroupe les nombres qui auraient donné la même réponse. Plus ils sont petits, meilleur est l’essai. Le jaune est la réponse que vous avez reçue.",
  },
  {
    remaining({ count: left, first, last }, position) {
      const sentence = `${english.count(left, "number is", "numbers are")} still possible.`;
      if (left === countWithinBounds(position)) return sentence;
      const range = left === 1 ? "" : `: it runs from ${inEnglish(first)} to ${inEnglish(last)}`;
      return `${sentence} “Warmer / colder” has narrowed the range${range}.`;
    },
    reasons(advice) {
      const { first, last } = advice.remaining;
      const kind = kindOfAdvice(advice);
      if (kind === "pair") {
        return {
          sentences: [`It is ${inEnglish(first)} or ${inEnglish(last)}: try one, then the other if need be.`],
          isEnough: true,
        };
      }
      const middle = `${inEnglish(advice.guess)} is in the middle of ${inEnglish(first)} to ${inEnglish(last)}, which rules out at least half of the numbers.`;
      const aside = `${inEnglish(advice.guess)} is not in the middle, since “warmer / colder” will also cut the larger part.`;
      return { sentences: { middle: [middle], aside: [aside], other: [] }[kind] };
    },
    method(rules) {
      const { all, winnable, steps } = halvingFacts(rules);
      const limit =
        winnable < all
          ? `Even with no mistake, you win only ${english.count(winnable, "time")} in ${english.number(all)}.`
          : `With no mistake you always win, in ${english.count(steps.length, "try", "tries")} at most.`;
      return [
        "Aiming for the middle rules out half of the numbers with each try: this is binary search.",
        `Always aiming for the middle leaves at most: ${steps.map(english.number).join(" → ")}`,
        rules.hotCold
          ? "With “warmer / colder”, aim two thirds of the way across, away from your last guess: the two clues then cut the range in three."
          : limit,
      ];
    },
    chartCaption:
      "Each block holds the numbers that would have given the same clue. The smaller they are, the better the guess. The yellow one is the clue that you got.",
  },
);

import * as english from "../../../worker/core/messages/en.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { kitOf } from "../../games/kits.ts";
import { declareWords, language } from "../../text/language.ts";
import type { Daily } from "./dailies.ts";

export const words = declareWords(
  {
    toFind: "à trouver",
    toSolve: "à résoudre",
    begun: "en cours",
    won: "gagné",
    lost: "perdu",
    daysInRow: (days: number): string => (days < 2 ? "jour de suite" : "jours de suite"),
    streak: (days: number) => count(days, "jour de suite", "jours de suite"),
  },
  {
    toFind: "to find",
    toSolve: "to solve",
    begun: "begun",
    won: "won",
    lost: "lost",
    daysInRow: (days) => (days === 1 ? "day in a row" : "days in a row"),
    streak: (days) => english.count(days, "day in a row", "days in a row"),
  },
);

export function shortName({ setup, isPuzzle }: Daily): string {
  return isPuzzle ? MESSAGES[language()].names.puzzle : kitOf(setup.game).words().short;
}

export function dailyName({ setup, isPuzzle }: Daily): string {
  return isPuzzle ? MESSAGES[language()].names.dailyPuzzle : kitOf(setup.game).words().daily;
}

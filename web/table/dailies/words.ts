import * as english from "../../../worker/core/messages/en.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { today } from "../../browser/clock.ts";
import { kitOf } from "../../games/kits.ts";
import { declareWords, language } from "../../text/language.ts";
import type { Daily } from "./dailies.ts";

export const words = declareWords(
  {
    untouched: "à jouer",
    begun: "en cours",
    wonIn: (tries: number) => `en ${count(tries, "essai")}`,
    solved: "résolue",
    lost: "partie perdue",
    deviceDate: (day: string) =>
      `Pour cet appareil, nous sommes le ${day}. Si c’est faux, corrigez sa date, puis réessayez.`,
    streak: (days: number) => count(days, "jour de suite", "jours de suite"),
  },
  {
    untouched: "to play",
    begun: "begun",
    wonIn: (tries) => `in ${english.count(tries, "try", "tries")}`,
    solved: "solved",
    lost: "lost",
    deviceDate: (day) =>
      `This device says that it is ${day}. If that is wrong, correct its date and try again.`,
    streak: (days) => english.count(days, "day in a row", "days in a row"),
  },
);

export function shortName({ setup, isPuzzle }: Daily): string {
  return isPuzzle ? MESSAGES[language()].names.puzzle : kitOf(setup.game).words().short;
}

export function dailyName({ setup, isPuzzle }: Daily): string {
  return isPuzzle ? MESSAGES[language()].names.dailyPuzzle : kitOf(setup.game).words().daily;
}

/** For a day that has not begun: the likeliest cause is a clock that is wrong. */
export const sayDeviceDate = (): string => words().deviceDate(MESSAGES[language()].day(today()));

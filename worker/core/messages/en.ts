import type { GuessRefusal } from "../refusal.ts";
import type { Names } from "./fr.ts";
import type { Wording } from "./wording.ts";

export const number = (value: number): string => value.toLocaleString("en");

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount === 1 ? noun : plural}`;

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

export const day = (date: string): string =>
  `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`;

export const names: Names = {
  games: { number: "Mystery Number", mastermind: "Mystery Code" },
  presets: {
    facile: "Easy",
    normal: "Normal",
    difficile: "Hard",
    impossible: "Impossible",
    classique: "Classic",
    nsi: "NSI",
    super: "Super",
  },
  custom: "Custom",
  reverse: "The computer guesses",
  daily: "Daily game",
  dailyOn: (date) => `Daily game, ${day(date)}`,
  challenge: (label) => `Challenge ${label}`,
};

export const instead = (typed: string): string => (typed.trim() === "" ? "" : `, not “${typed}”`);

export const guessRefusals: Wording<GuessRefusal> = {
  tooLong: ({ most }) => `This text is too long: ${most} characters at most.`,
  emptyNumber: () => "Type a whole number.",
  notWholeNumber: ({ typed }) => `“${typed}” is not a whole number.`,
  decimalMark: ({ typed }) => `A whole number has no comma or point: “${typed}”.`,
  tooManyDigits: ({ most }) => `This number is too long: ${most} digits at most.`,
  notCode: ({ typed }) => `Give text such as "JJOV" or a list of colours${instead(typed)}.`,
  mixedCode: ({ typed }) => `“${typed}” mixes letters and digits.`,
  unknownColour: ({ typed, allowed }) =>
    `“${typed}” is not a colour of this game. Choose from ${allowed.join(", ")}.`,
  pegCount: ({ needed, given }) => `This takes ${needed} pegs, not ${given}.`,
  repeatedColour: ({ colour }) => `“${colour}” is repeated: here, each colour is used only once.`,
};

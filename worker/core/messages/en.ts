import { yearUnless } from "../calendar.ts";
import type * as french from "./fr.ts";

export const number = (value: number): string => value.toLocaleString("en");

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount === 1 ? noun : plural}`;

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

export const day = (date: string, today = ""): string =>
  `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}${yearUnless(date, today)}`;

export const instead = (typed: string): string => (typed.trim() === "" ? "" : `, not “${typed}”`);

const either = (choices: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);

export const names: typeof french.names = {
  custom: "Custom",
  reverse: "The computer guesses",
  demon: "The Demon",
  demonRounds: "five rounds against the Demon",
  daily: "Daily game",
  dailyOn: (day) => `Daily game, ${day}`,
  challenge: (label) => `Challenge ${label}`,
  puzzle: "Puzzle",
  puzzleLevels: { facile: "easy", moyenne: "medium", difficile: "hard" },
  puzzleOfLevel: (level) => `Puzzle, ${level}`,
  dailyPuzzle: "Daily puzzle",
  dailyPuzzleOn: (day) => `Daily puzzle, ${day}`,
  class: (classCode) => `Class ${classCode}`,
  round: (round, rounds) => `round ${round}/${rounds}`,
};

export const inField = (field: string): string => `Check the parameter “${field}”.`;

export const refusals: typeof french.refusals = {
  tooLong: ({ most }) => `This text is too long: ${most} characters at most.`,
  unknownGame: ({ typed, allowed }) => `The game must be one of ${allowed.join(", ")}${instead(typed)}.`,
  unknownPreset: ({ typed, allowed }) => `The preset must be one of ${allowed.join(", ")}${instead(typed)}.`,
  unknownRule: ({ allowed }) => `The rules of this game are ${allowed.join(", ")}.`,
  outOfRange: ({ typed, least, most }) =>
    `Give a whole number from ${number(least)} to ${number(most)}${instead(typed)}.`,
  notChoice: ({ typed, allowed }) => `Give ${either(allowed)}${instead(typed)}.`,
  quotedValue: ({ typed }) => `Write ${typed} without quotes.`,
  givenTwice: () => "It appears twice, with two different values.",
  notDate: ({ typed }) => `Give a real date written as 2026-12-25${instead(typed)}.`,
  futureDate: ({ typed }) => `The day ${typed} has not begun yet.`,
  brokenChallenge: () =>
    "The challenge may have been cut or altered on its way, or made on another site, or this site’s key may have changed since. Ask its maker to send it again.",
  noPuzzle: ({ allowed }) =>
    `There is no puzzle with these rules. There is one for ${either(allowed)}, with no rule changed.`,
  levelOfDaily: () => "The daily puzzle is the same for everyone: its level cannot be chosen.",
  demonHasNoSecret: () =>
    "The Demon has no fixed secret, so it plays no daily game, challenge, puzzle or class code.",
  notColourSign: ({ typed }) => `A colour is a letter with no accent, or a digit${instead(typed)}.`,
  colourTwice: ({ typed }) => `“${typed}” appears twice. Give each colour a single letter of its own.`,
  colourCount: ({ least, most, found }) => `There must be ${least} to ${most} colours, not ${found}.`,
  notClassCode: ({ typed }) => `Give text such as "K7P4QX"${instead(typed)}.`,
  emptyClassCode: () => "Type the class code that your teacher gave you.",
  classCodeCharacter: ({ typed }) => `A class code never holds “${typed}”. Read it again.`,
  classCodeLength: ({ needed, found }) => `A class code has ${needed} characters, not ${found}.`,
  wrongClassCode: ({ typed }) =>
    `“${typed}” is not a class code: one character is wrong, or two are swapped. Read it again.`,
};

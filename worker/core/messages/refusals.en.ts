import { guessRefusals, instead, number } from "./en.ts";
import type { RefusalWording } from "./wording.ts";

const either = (choices: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);

export const refusals: RefusalWording = {
  ...guessRefusals,
  inField: (field) => `Check the parameter “${field}”.`,
  unknownGame: ({ typed, allowed }) => `The game must be one of ${allowed.join(", ")}${instead(typed)}.`,
  unknownPreset: ({ typed, allowed }) => `The preset must be one of ${allowed.join(", ")}${instead(typed)}.`,
  unknownRule: ({ allowed }) => `The rules of this game are ${allowed.join(", ")}.`,
  outOfRange: ({ typed, least, most }) =>
    `Give a whole number from ${number(least)} to ${number(most)}${instead(typed)}.`,
  notChoice: ({ typed, allowed }) => `Give ${either(allowed)}${instead(typed)}.`,
  quotedValue: ({ typed }) => `Write ${typed} without quotes.`,
  emptyRange: ({ min }) => `The maximum must be above the minimum, ${number(min)}.`,
  tooFewColours: ({ pegs }) => `Without repeats, there must be at least ${pegs} colours.`,
  givenTwice: () => "It appears twice, with two different values.",
  notDate: ({ typed }) => `Give a real date written as 2026-12-25${instead(typed)}.`,
  futureDate: ({ typed }) => `The day ${typed} has not begun yet.`,
};

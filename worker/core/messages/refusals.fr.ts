import { guessRefusals, instead, number } from "./fr.ts";
import type { RefusalWording } from "./wording.ts";

const either = (choices: string[]): string =>
  new Intl.ListFormat("fr", { type: "disjunction" }).format(choices);

/** Apart from `fr.ts`, because the play screen refuses only guesses and need not carry the rest. */
export const refusals: RefusalWording = {
  ...guessRefusals,
  inField: (field) => `Vérifiez le paramètre « ${field} ».`,
  unknownGame: ({ typed, allowed }) => `Il faut un jeu parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownPreset: ({ typed, allowed }) => `Il faut un niveau parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownRule: ({ allowed }) => `Les règles de ce jeu sont ${allowed.join(", ")}.`,
  outOfRange: ({ typed, least, most }) =>
    `Il faut un nombre entier de ${number(least)} à ${number(most)}${instead(typed)}.`,
  notChoice: ({ typed, allowed }) => `Il faut ${either(allowed)}${instead(typed)}.`,
  quotedValue: ({ typed }) => `Écrivez ${typed} sans guillemets.`,
  emptyRange: ({ min }) => `Le maximum doit dépasser le minimum, ${number(min)}.`,
  tooFewColours: ({ pegs }) => `Sans répétition, il faut au moins ${pegs} couleurs.`,
  givenTwice: () => "Il figure deux fois, avec deux valeurs différentes.",
  notDate: ({ typed }) => `Il faut une vraie date, écrite comme 2026-12-25${instead(typed)}.`,
  futureDate: ({ typed }) => `Le jour ${typed} n’a pas encore commencé.`,
};

import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import type { Surplus } from "./referee-matching.ts";
import { colourName } from "./words.ts";

export const refereeWords = declareWords(
  {
    legend:
      "Un trait relie chaque pion qui rapporte au pion du secret qu’il utilise. Les noirs se servent d’abord, puis les blancs, de gauche à droite.",
    beginner: (clue: string) => `Et non ${clue}`,
    why: "C’est ce qu’on trouve en comptant un blanc dès que la couleur est dans le secret. Or chaque pion du secret ne sert qu’une fois.",
    surplus: ({ letter, inGuess, inSecret }: Surplus) =>
      `${colourName(letter)} : ${inGuess} dans la proposition et ${inSecret} dans le secret, donc ${count(inGuess - inSecret, "blanc")} de trop (×).`,
    refused: (typed: string, why: string) => `« ${typed} » ne compte pas comme un essai. ${why}`,
  },
  {
    legend:
      "A line joins each peg that scores to the peg of the secret that it uses up. Blacks go first, then whites, from left to right.",
    beginner: (clue) => `Not ${clue}`,
    why: "That comes from counting a white whenever the colour is anywhere in the secret. But each peg of the secret is used only once.",
    surplus: ({ letter, inGuess, inSecret }) =>
      `${colourName(letter)}: ${inGuess} in the guess and ${inSecret} in the secret, so ${english.count(inGuess - inSecret, "white")} too many (×).`,
    refused: (typed, why) => `“${typed}” does not count as a try. ${why}`,
  },
);

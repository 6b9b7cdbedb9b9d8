import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import type { Surplus } from "./referee-matching.ts";
import { colourName } from "./words.ts";

/** Backquotes mark code. */
export const refereeWords = declareWords(
  {
    legend:
      "Un trait relie chaque pion qui rapporte au pion du secret qu’il utilise. Les noirs se servent d’abord, puis les blancs, de gauche à droite.",
    beginner: (clue: string) => `Et non ${clue}`,
    why: "C’est ce qu’on trouve en comptant un blanc dès que la couleur est dans le secret. Or chaque pion du secret ne sert qu’une fois.",
    surplus: ({ letter, inGuess, inSecret }: Surplus) =>
      `${colourName(letter)} : ${inGuess} dans la proposition et ${inSecret} dans le secret, donc ${count(inGuess - inSecret, "blanc")} de trop (×).`,
    contract:
      'Elle reçoit deux codes, textes (`"JOCV"`) ou listes de lettres, et renvoie le tuple `(noirs, blancs)`.',
    slips: {
      swapped: "les noirs et les blancs sont inversés. Un noir est un pion bien placé.",
      recounted: "les noirs sont recomptés comme blancs.",
      anywhere: "un blanc est compté dès que la couleur est dans le secret.",
      whiteFirst: "un blanc prend un pion qui devait donner un noir. Comptez tous les noirs d’abord.",
    },
  },
  {
    legend:
      "A line joins each peg that scores to the peg of the secret that it uses up. Blacks go first, then whites, from left to right.",
    beginner: (clue) => `Not ${clue}`,
    why: "That comes from counting a white whenever the colour is anywhere in the secret. But each peg of the secret is used only once.",
    surplus: ({ letter, inGuess, inSecret }) =>
      `${colourName(letter)}: ${inGuess} in the guess and ${inSecret} in the secret, so ${english.count(inGuess - inSecret, "white")} too many (×).`,
    contract:
      'It takes two codes, as strings (`"JOCV"`) or lists of letters, and returns the tuple `(noirs, blancs)`: blacks, then whites.',
    slips: {
      swapped: "blacks and whites are swapped. A black is a peg in the right place.",
      recounted: "blacks are counted again as whites.",
      anywhere: "a white is counted whenever the colour is anywhere in the secret.",
      whiteFirst: "a white takes a peg that should have earned a black. Count all the blacks first.",
    },
  },
);

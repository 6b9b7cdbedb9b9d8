import { declareWords } from "../../text/language.ts";

/** Backquotes mark code. */
export const refereeWords = declareWords(
  {
    legend: "En gras, ce que le joueur tape.",
    outOfBounds: "Hors des bornes : elles ne bougent pas, mais l’essai compte.",
    contract:
      'Elle reçoit deux entiers, et renvoie `"trop grand"`, `"trop petit"` ou `"bravo"`, qui décrit la proposition.',
    slips: {
      firstBounds: "les bornes de départ sont décalées de 1. Elles sont exclues, donc hors de l’intervalle.",
      reversed: "les indices sont inversés. Ils décrivent la proposition, et non le secret.",
      movedBounds: "une borne est décalée de 1. La nouvelle borne est la proposition elle-même.",
      outOfBounds: "un nombre hors des bornes les élargit, ou ne coûte pas d’essai.",
    },
  },
  {
    legend:
      "What the player types is in bold. The clues are in French, as in the courses: “trop grand” is too high, and “trop petit” too low.",
    outOfBounds: "Out of bounds: they do not move, but the try counts.",
    contract:
      'It takes two integers, and returns `"trop grand"` (the guess is too high), `"trop petit"` (too low) or `"bravo"`.',
    slips: {
      firstBounds: "the first bounds are off by one. They are exclusive, so they lie outside the range.",
      reversed: "the clues are reversed. They describe the guess, not the secret.",
      movedBounds: "a bound is off by one. The new bound is the guess itself.",
      outOfBounds: "a number out of bounds widens them, or costs no try.",
    },
  },
);

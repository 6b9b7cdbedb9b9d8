import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import type { CoachWords } from "../kit.ts";
import { lowerName } from "./words.ts";

export const coachWords = declareWords<CoachWords<"mastermind">>(
  {
    remaining: (left) => `Il reste ${count(left.count, "code possible", "codes possibles")}.`,
    reasons: () => ({ sentences: [] }),
    puzzleHint(hint) {
      const colour = lowerName(hint.colour);
      if (hint.kind === "peg") return `Le pion ${hint.slot + 1} est ${colour} (${hint.colour}).`;
      const [first, second] = hint.ranks.map((rank) => rank + 1);
      const proof = second ? `les lignes ${first} et ${second} le prouvent` : `la ligne ${first} le prouve`;
      return `Le code ne contient aucun pion ${colour} (${hint.colour}) : ${proof}.`;
    },
    method: () => ["Un bon essai répartit les codes possibles en nombreux petits groupes, un par réponse."],
    chartCaption:
      "Chaque barre compte les codes qui auraient donné la réponse écrite dessous (noirs, blancs). Plus elles sont basses, meilleur est l’essai. La barre pleine est la réponse que vous avez reçue.",
  },
  {
    remaining: (left) => `${english.count(left.count, "code is", "codes are")} still possible.`,
    reasons: () => ({ sentences: [] }),
    puzzleHint(hint) {
      const colour = lowerName(hint.colour);
      if (hint.kind === "peg") return `Peg ${hint.slot + 1} is ${colour} (${hint.colour}).`;
      const [first, second] = hint.ranks.map((rank) => rank + 1);
      const proof = second ? `rows ${first} and ${second} prove it` : `row ${first} proves it`;
      return `The code has no ${colour} (${hint.colour}) peg: ${proof}.`;
    },
    method: () => ["A good guess splits the possible codes into many small groups, one for each clue."],
    chartCaption:
      "Each bar counts the codes that would have given the clue below it (blacks, whites). The lower they are, the better the guess. The solid bar is the clue that you got.",
  },
);

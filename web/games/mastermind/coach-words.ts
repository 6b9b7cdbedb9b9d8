import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";
import type { CoachWords } from "../kit.ts";

export const coachWords = declareWords<CoachWords<"mastermind">>(
  {
    remaining: (left) => `Il reste ${count(left.count, "code possible", "codes possibles")}.`,
    reasons: () => ({ sentences: [] }),
    method: () => ["Un bon essai répartit les codes possibles en nombreux petits groupes, un par réponse."],
    chartCaption:
      "Chaque barre compte les codes qui auraient donné la réponse écrite dessous (noirs, blancs). Plus elles sont basses, meilleur est l’essai. La barre pleine est la réponse que vous avez reçue.",
  },
  {
    remaining: (left) => `${english.count(left.count, "code is", "codes are")} still possible.`,
    reasons: () => ({ sentences: [] }),
    method: () => ["A good guess splits the possible codes into many small groups, one for each clue."],
    chartCaption:
      "Each bar counts the codes that would have given the clue below it (blacks, whites). The lower they are, the better the guess. The solid bar is the clue that you got.",
  },
);

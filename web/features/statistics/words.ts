import * as english from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";

import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    onDevice: "Ces chiffres restent sur cet appareil et ne sont envoyés nulle part.",
    blocked: "Ce navigateur ne permet pas de conserver des données ici.",
    unreadable:
      "Les statistiques enregistrées sont abîmées, ou viennent d’une version plus récente. Elles sont laissées telles quelles.",
    empty: "Terminez une partie pour voir vos résultats ici.",
    played: "Parties jouées",
    won: "Parties gagnées",
    streak: "Série des jeux du jour",
    best: "Meilleure série",
    days: (days: number) => count(days, "jour"),
    record: (won: number, played: number) => `${count(won, "gagnée")} sur ${played}`,
    tries: "Essais",
    wins: "Victoires",
  },
  {
    onDevice: "These figures stay on this device and are sent nowhere.",
    blocked: "This browser does not allow saving data here.",
    unreadable: "The saved statistics are damaged, or come from a newer version. They are left as they are.",
    empty: "Finish a game to see your results here.",
    played: "Games played",
    won: "Games won",
    streak: "Daily streak",
    best: "Best streak",
    days: (days) => english.count(days, "day"),
    record: (won, played) => `${won} won out of ${played}`,
    tries: "Tries",
    wins: "Wins",
  },
);

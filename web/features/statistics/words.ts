import { count as englishCount } from "../../../worker/core/messages/en.ts";
import { count } from "../../../worker/core/messages/fr.ts";

const fr = {
  onDevice: "Ces chiffres restent sur cet appareil et ne sont envoyés nulle part.",
  blocked: "Ce navigateur ne permet pas de conserver des données ici.",
  unreadable:
    "Les statistiques enregistrées sont abîmées, ou viennent d’une version plus récente. Elles sont laissées telles quelles.",
  empty: "Terminez une partie pour voir vos résultats ici.",
  played: "Parties jouées",
  won: "Parties gagnées",
  streak: "Série du jeu du jour",
  best: "Meilleure série",
  days: (days: number) => count(days, "jour"),
  record: (won: number, played: number) => `${count(won, "gagnée")} sur ${played}`,
  tries: "Essais",
  wins: "Victoires",
  erase: "Effacer mes données",
  confirmErase: "Effacer les statistiques et les parties conservées sur cet appareil ?",
  keep: "Annuler",
  reallyErase: "Oui, tout effacer",
  erased: "Vos données sont effacées.",
};

const en: typeof fr = {
  onDevice: "These figures stay on this device and are sent nowhere.",
  blocked: "This browser does not allow saving data here.",
  unreadable: "The saved statistics are damaged, or come from a newer version. They are left as they are.",
  empty: "Finish a game to see your results here.",
  played: "Games played",
  won: "Games won",
  streak: "Daily streak",
  best: "Best streak",
  days: (days) => englishCount(days, "day"),
  record: (won, played) => `${won} won out of ${played}`,
  tries: "Tries",
  wins: "Wins",
  erase: "Erase my data",
  confirmErase: "Erase the statistics and the games kept on this device?",
  keep: "Cancel",
  reallyErase: "Yes, erase everything",
  erased: "Your data is erased.",
};

export const statisticsWords = { fr, en };

import { COLOUR_NAMES } from "../../worker/core/games/mastermind/colours.ts";
import type { CodeRules, KeyPegs } from "../../worker/core/games/mastermind/rules.ts";
import type { NumberRules } from "../../worker/core/games/number/rules.ts";
import type { Guess } from "../../worker/core/games/registry.ts";
import { count, names, number } from "../../worker/core/messages/fr.ts";
import type { Language } from "../../worker/core/messages/wording.ts";

/** The words of the play screen. A screen that is loaded on demand brings its own. */
export const fr = {
  lang: "fr" as Language,
  names,
  menu: "Menu",
  screens: { share: "Intégrer / Partager", statistics: "Statistiques", robot: "Programmer un robot" },
  loading: "Chargement…",
  loadFailed: "Cette partie de la page n’a pas pu être chargée. Votre jeu est conservé.",
  reload: "Recharger la page",
  sending: "Envoi en cours…",
  retry: "Réessayer",
  offline: "Le serveur est injoignable.",
  timeout: "Le serveur ne répond pas.",
  badReply: "La réponse du serveur est illisible.",
  nothingLost: "Rien n’est perdu : réessayez.",
  gameDropped: "Le serveur ne reconnaît plus votre partie enregistrée. Une nouvelle partie commence.",

  unlimited: "essais illimités",
  tries: (tries: number) => count(tries, "essai"),
  triesLeft: (tries: number) => count(tries, "essai restant", "essais restants"),
  submit: "Valider",
  history: "Vos essais",
  rules: "Règles du jeu",
  hint: "Indice",
  warnMe: "M’avertir si je contredis une réponse",
  hintsUsed: (hints: number) => count(hints, "indice utilisé", "indices utilisés"),
  giveUp: "Abandonner",
  confirmGiveUp: "Abandonner et voir la solution ?",
  replay: "Rejouer",
  isReplay: "rejouée",
  keepPlaying: "Continuer",
  reallyGiveUp: "Oui, abandonner",
  won: (tries: number) => `Bravo ! Trouvé en ${count(tries, "essai")}`,
  lost: "Perdu !",
  gaveUp: "Partie abandonnée.",
  gameOver: "Partie terminée",
  newGame: "Nouvelle partie",

  number: {
    summary: ({ min, max }: NumberRules) => `de ${number(min)} à ${number(max)}`,
    reveal: (secret: Guess) => `Le nombre mystère était ${secret}`,
    opening: "Attention : un nombre hors des bornes coûte un essai.",
    field: "Votre proposition",
    clues: { "trop petit": "trop petit", "trop grand": "trop grand", bravo: "bravo" },
    trends: { "plus chaud": "vous chauffez", "plus froid": "vous refroidissez", pareil: "même distance" },
    outOfBounds: "Hors des bornes : cet essai compte.",
    outOfBoundsTag: "hors des bornes",
    between: (low: number, high: number) => `Le nombre est strictement entre ${low} et ${high}.`,
    rules: ({ min, max, hotCold }: NumberRules) => [
      `Trouvez le nombre entier caché, de ${number(min)} à ${number(max)}.`,
      "« Trop grand » ou « trop petit » décrit votre proposition, et les bornes se resserrent.",
      "Un nombre qui n’est pas strictement entre les bornes coûte quand même un essai.",
      ...(hotCold ? ["Vous chauffez si vous êtes plus près du nombre qu’à l’essai précédent."] : []),
    ],
  },

  mastermind: {
    summary: ({ pegs, colors }: CodeRules) => `${pegs} pions, ${colors} couleurs`,
    reveal: (secret: Guess) => `Le code était ${secret}`,
    opening: "Choisissez des couleurs, ou tapez leurs lettres.",
    row: "Ligne à remplir",
    colours: COLOUR_NAMES,
    slot: (rank: number, colour = "vide") => `Pion ${rank} : ${colour}`,
    erase: "Effacer un pion",
    rowFull: "La ligne est pleine. Choisissez un pion pour le changer.",
    checkRow: "Une touche a été refusée : vérifiez la ligne, puis validez.",
    keyPegs: ({ black, white }: KeyPegs) => [count(black, "noir"), count(white, "blanc")],
    rules: ({ pegs, repeats }: CodeRules) => [
      `Trouvez le code de ${pegs} pions. ${repeats ? "Une couleur peut se répéter." : "Aucune couleur ne se répète."}`,
      "Un noir : une bonne couleur, bien placée. Un blanc : une bonne couleur, mal placée. Leur ordre ne dit pas de quel pion il s’agit.",
      `Chaque pion ne compte qu’une fois. ${repeats ? "Si" : "Avec répétition, si"} le code est JOCV, JJOO donne 1 noir (le premier J) et 1 blanc (un seul des deux O).`,
    ],
  },
  said: (guess: Guess, clue: string) => `${guess} : ${clue}`,
};

export type Text = typeof fr;

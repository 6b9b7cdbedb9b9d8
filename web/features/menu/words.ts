import { day as englishDay } from "../../../worker/core/messages/en.ts";
import { day } from "../../../worker/core/messages/fr.ts";

const fr = {
  title: "Trouverez-vous le secret ?",
  pitch: {
    number: "Trop grand ou trop petit ? Resserrez les bornes.",
    mastermind: "Noirs et blancs vous guident vers le bon code.",
  },
  day,
  badLink: "Ce lien ne peut pas être ouvert.",
  badChallenge:
    "Le défi a peut-être été coupé ou modifié en chemin, ou créé sur un autre site, ou la clé de ce site a changé depuis. Demandez à son auteur de le renvoyer.",
  ownRules: "vos propres règles",
  reverse: "à vous de répondre",
  play: "Jouer",
  fields: {
    min: "Minimum",
    max: "Maximum",
    tries: "Essais (vide : illimités)",
    hotCold: "Indications « chaud / froid »",
    pegs: "Pions (2 à 6)",
    colors: "Couleurs (2 à 10)",
    repeats: "Une couleur peut se répéter",
  } as Record<string, string>,
};

const en: typeof fr = {
  title: "Can you find the secret?",
  pitch: {
    number: "Too high or too low? Close in on it.",
    mastermind: "Black and white pegs lead you to the code.",
  },
  day: englishDay,
  badLink: "This link cannot be opened.",
  badChallenge:
    "The challenge may have been cut or altered on its way, or made on another site, or this site’s key may have changed since. Ask its maker to send it again.",
  ownRules: "your own rules",
  reverse: "you give the clues",
  play: "Play",
  fields: {
    min: "Minimum",
    max: "Maximum",
    tries: "Tries (empty: unlimited)",
    hotCold: "“Warmer / colder” clues",
    pegs: "Pegs (2 to 6)",
    colors: "Colours (2 to 10)",
    repeats: "A colour may repeat",
  },
};

export const menuWords = { fr, en };

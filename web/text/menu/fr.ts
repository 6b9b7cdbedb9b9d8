export const fr = {
  title: "Trouverez-vous le secret ?",
  pitch: {
    number: "Trop grand ou trop petit ? Resserrez les bornes.",
    mastermind: "Noirs et blancs vous guident vers le bon code.",
  },
  badLink: "Ce lien ne peut pas être ouvert.",
  ownRules: "vos propres règles",
  play: "Jouer",
  fields: {
    min: "Minimum",
    max: "Maximum",
    tries: "Essais (vide : illimités)",
    hotCold: "Indices « chaud / froid »",
    pegs: "Pions (2 à 6)",
    colors: "Couleurs (2 à 10)",
    repeats: "Une couleur peut se répéter",
  } as Record<string, string>,
};

import { yearUnless } from "../calendar.ts";
import type { CommonRefusal } from "../refusal.ts";
import type { Wording } from "./wording.ts";

export const number = (value: number): string => value.toLocaleString("fr");

/** In French, zero takes the singular. */
export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount < 2 ? noun : plural}`;

const MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(
  " ",
);

/** It has its year, unless that is the year of `today`. */
export function day(date: string, today = ""): string {
  const rank = Number(date.slice(8));
  return `${rank === 1 ? "1er" : rank} ${MONTHS[Number(date.slice(5, 7)) - 1]}${yearUnless(date, today)}`;
}

export const instead = (typed: string): string => (typed.trim() === "" ? "" : `, et non « ${typed} »`);

const either = (choices: string[]): string =>
  new Intl.ListFormat("fr", { type: "disjunction" }).format(choices);

/** The Worker puts these in link previews, and the page in its headings. */
export const names = {
  custom: "Personnalisé",
  reverse: "L’ordinateur devine",
  demon: "Le Démon",
  demonRounds: "cinq manches contre le Démon",
  daily: "Jeu du jour",
  dailyOn: (day: string) => `Jeu du ${day}`,
  challenge: (label: string) => `Défi ${label}`,
  puzzle: "Énigme",
  puzzleLevels: { facile: "facile", moyenne: "moyenne", difficile: "difficile" },
  puzzleOfLevel: (level: string) => `Énigme ${level}`,
  dailyPuzzle: "Énigme du jour",
  dailyPuzzleOn: (day: string) => `Énigme du ${day}`,
  class: (classCode: string) => `Classe ${classCode}`,
  round: (round: number, rounds: number) => `manche ${round}/${rounds}`,
};

export const inField = (field: string): string => `Vérifiez le paramètre « ${field} ».`;

export const refusals: Wording<CommonRefusal> = {
  tooLong: ({ most }) => `Ce texte est trop long : ${most} caractères au plus.`,
  unknownGame: ({ typed, allowed }) => `Il faut un jeu parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownPreset: ({ typed, allowed }) => `Il faut un niveau parmi ${allowed.join(", ")}${instead(typed)}.`,
  unknownRule: ({ allowed }) => `Les règles de ce jeu sont ${allowed.join(", ")}.`,
  outOfRange: ({ typed, least, most }) =>
    `Il faut un nombre entier de ${number(least)} à ${number(most)}${instead(typed)}.`,
  notChoice: ({ typed, allowed }) => `Il faut ${either(allowed)}${instead(typed)}.`,
  quotedValue: ({ typed }) => `Écrivez ${typed} sans guillemets.`,
  givenTwice: () => "Il figure deux fois, avec deux valeurs différentes.",
  notDate: ({ typed }) => `Il faut une vraie date, écrite comme 2026-12-25${instead(typed)}.`,
  futureDate: ({ typed }) => `Le jour ${typed} n’a pas encore commencé.`,
  brokenChallenge: () =>
    "Le défi a peut-être été coupé ou modifié en chemin, ou créé sur un autre site, ou la clé de ce site a changé depuis. Demandez à son auteur de le renvoyer.",
  noPuzzle: ({ allowed }) =>
    `Il n’y a pas d’énigme avec ces règles. Il en existe pour ${either(allowed)}, sans règle modifiée.`,
  levelOfDaily: () => "L’énigme du jour est la même pour tous : on ne choisit pas son niveau.",
  demonHasNoSecret: () =>
    "Le Démon n’a pas de secret fixe : il ne joue ni le jeu du jour, ni un défi, ni une énigme, ni un code de classe.",
  notColourSign: ({ typed }) => `Une couleur est une lettre sans accent ou un chiffre${instead(typed)}.`,
  colourTwice: ({ typed }) =>
    `« ${typed} » figure deux fois. Donnez à chaque couleur une seule lettre, qui n’est qu’à elle.`,
  colourCount: ({ least, most, found }) => `Il faut de ${least} à ${most} couleurs ; il y en a ${found}.`,
  notClassCode: ({ typed }) => `Il faut un texte comme "K7P4QX"${instead(typed)}.`,
  emptyClassCode: () => "Tapez le code de classe donné par votre enseignant.",
  classCodeCharacter: ({ typed }) => `Un code de classe ne contient jamais « ${typed} ». Relisez-le.`,
  classCodeLength: ({ needed, found }) =>
    `Un code de classe a ${needed} caractères ; celui-ci en a ${found}.`,
  wrongClassCode: ({ typed }) =>
    `« ${typed} » n’est pas un code de classe : un caractère est faux, ou deux sont inversés. Relisez-le.`,
};

import * as english from "../../../worker/core/messages/en.ts";
import * as french from "../../../worker/core/messages/fr.ts";
import { dateAt, today } from "../../browser/clock.ts";
import type { GameRecord } from "../../saves/records.ts";
import { declareWords, language } from "../../text/language.ts";

export const words = declareWords(
  {
    next: (round: number) => `Manche ${round}`,
    seeScores: "Voir mon bilan",
    restart: "Tout recommencer",
    confirmRestart: "Effacer les scores, et revenir à la manche 1 ?",
    willBeMarked: "Vos scores porteront la mention « rejouée » pour les manches déjà jouées ici.",
    reallyRestart: "Oui, recommencer",
    begun: (round: number) => `Ces manches sont en cours sur cet appareil, à la manche ${round}.`,
    over: "Ces manches ont déjà été jouées sur cet appareil.",
    playedOn: (date: string, time: string) =>
      `Dernier essai le ${french.day(date, today())}${time && `, à ${time}`}.`,
    resume: "Reprendre",
    notMe: "Ce n’était pas moi : commencer",
    card: "Bilan",
    copy: "Copier mon bilan",

    alreadyPlayed: "Manches rejouées : ce code avait déjà été joué sur cet appareil.",
    lost: "perdue",
    total: "Votre total",
    coachsTotal: "Total du coach",
    goodChoices: "Vos bons choix",
    outOf: (good: number, all: number) => `${good} sur ${all}`,
    coming: "en calcul…",
    unknown: "inconnu",
    luckAndSkill:
      "Un petit total peut venir de la chance. Un bon choix est un essai qui vaut celui du coach, ou presque.",
    line: (name: string, value: string) => `${name} : ${value}`,

    tries: "Essais",
    you: "vous",
    atBest: "au mieux",
    inAll: "En tout",
    beside: (tries: number, target: number) => `${french.count(tries, "essai")} (${target} au mieux)`,
    why: "La dernière manche a cent fois plus de nombres que la précédente, et 7 essais de plus suffisent. Pourquoi ?",
    understand: "Comprendre",
  },
  {
    next: (round) => `Round ${round}`,
    seeScores: "See my card",
    restart: "Start all over",
    confirmRestart: "Clear the scores, and go back to round 1?",
    willBeMarked: "Your scores will be marked as replayed for the rounds already played here.",
    reallyRestart: "Yes, start again",
    begun: (round) => `These rounds are under way on this device, at round ${round}.`,
    over: "These rounds have already been played on this device.",
    playedOn: (date, time) => `Last try on ${english.day(date, today())}${time && `, at ${time}`}.`,
    resume: "Resume",
    notMe: "That was not me: start",
    card: "Score card",
    copy: "Copy my card",

    alreadyPlayed: "Replayed rounds: this code had already been played on this device.",
    lost: "lost",
    total: "Your total",
    coachsTotal: "Coach’s total",
    goodChoices: "Your good choices",
    outOf: (good, all) => `${good} of ${all}`,
    coming: "counting…",
    unknown: "unknown",
    luckAndSkill:
      "A low total can come from luck. A good choice is a guess as good as the coach’s, or nearly.",
    line: (name, value) => `${name}: ${value}`,

    tries: "Tries",
    you: "you",
    atBest: "at best",
    inAll: "In all",
    beside: (tries, target) => `${english.count(tries, "try", "tries")} (${target} at best)`,
    why: "The last round has a hundred times more numbers than the one before, and 7 more tries are enough. Why?",
    understand: "See why",
  },
);

/** It tells one pupil's rounds from those of an earlier class. The oldest saves have a date but no time. */
export function sayWhen(records: GameRecord[]): string {
  const { savedAt = 0, began = "" } = records.at(-1) ?? {};
  if (savedAt === 0) return words().playedOn(began, "");
  return words().playedOn(
    dateAt(savedAt),
    new Date(savedAt).toLocaleTimeString(language(), { timeStyle: "short" }),
  );
}

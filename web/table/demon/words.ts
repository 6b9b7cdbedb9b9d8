import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

const tries = (amount: number): string => english.count(amount, "try", "tries");

export const words = declareWords(
  {
    pitch: (target: number) => `Il esquive. Battez-le en ${count(target, "essai")}`,
    atBest: (target: number) => `en ${target} au mieux`,
    firstLine: (secrets: string) =>
      `Le Démon n’a pas choisi son secret (${secrets}) : il esquive, sans jamais mentir.`,
    goal: (target: number) => `Coincez-le en ${count(target, "essai")}.`,
    help: (target: number) => [
      "Le Démon n’a pas de secret fixe. À chaque essai, il choisit la réponse qui lui laisse le plus de secrets possibles. Toutes ses réponses restent vraies.",
      `Il cède quand il ne lui reste qu’un secret, et que vous le jouez. Personne ne peut y arriver en moins de ${count(target, "essai")}. Pour le battre, faites-le en ${target}, sans indice.`,
    ],
    kept: (left: number) => `encore ${count(left, "secret")}`,
    keeps: (left: number, all: number) =>
      `Le Démon garde ${number(left)} secrets possibles sur ${number(all)}.`,
    keepsOfTwo: (sizes: number[]) =>
      `Votre essai fait deux groupes, de ${sizes.map(number).join(" et ")} secrets : le Démon garde ${sizes[0] === sizes[1] ? "l’un des deux" : "le plus grand"}.`,
    oneLeft: "Le Démon n’a plus qu’un secret possible : jouez-le !",

    wouldKeep: (left: number) =>
      `Le Démon ne gardera que ${count(left, "secret possible", "secrets possibles")}.`,
    cornered: "Le Démon n’a plus d’autre secret.",
    sureIn: (total: number) => `En jouant bien ensuite, vous finirez en ${count(total, "essai")} en tout.`,
    tooLate: (total: number) => `Pour garantir la victoire, il faudrait ${count(total, "essai")} en tout.`,

    beaten: "Vous avez battu le Démon !",
    found: (used: number) => `Trouvé en ${count(used, "essai")}`,
    stillHad: (left: number, secret: string) =>
      left === 1
        ? `Le Démon n’avait plus que ${secret}`
        : `Le Démon gardait ${number(left)} secrets, dont ${secret}`,
    best: "au mieux",
    slip: (rank: number, target: number) =>
      `Votre essai ${rank} laissait trop de secrets pour garantir de finir en ${target}. Il valait mieux jouer`,
    tooFewTries: (target: number) => `Avec moins de ${count(target, "essai")}, personne ne peut gagner.`,
    needsNoHint: "Pour battre le Démon, refaites-le sans indice.",
    record: (beaten: number, played: number) => `Démon battu ${number(beaten)} fois sur ${number(played)}`,
    mark: "battu",
  },
  {
    pitch: (target) => `It dodges. Beat it in ${tries(target)}`,
    atBest: (target) => `${target} at best`,
    firstLine: (secrets) => `The Demon has not chosen its secret (${secrets}): it dodges, and never lies.`,
    goal: (target) => `Corner it in ${tries(target)}.`,
    help: (target) => [
      "The Demon has no fixed secret. After each guess, it picks the clue that leaves it the most possible secrets. All its clues stay true.",
      `It gives in when it has one secret left, and you play it. Nobody can do that in fewer than ${tries(target)}. To beat it, do it in ${target}, with no hint.`,
    ],
    kept: (left) => `${english.count(left, "secret")} left`,
    keeps: (left, all) =>
      `The Demon keeps ${english.number(left)} of the ${english.number(all)} possible secrets.`,
    keepsOfTwo: (sizes) =>
      `Your guess makes two groups, of ${sizes.map(english.number).join(" and ")} secrets: the Demon keeps ${sizes[0] === sizes[1] ? "one of them" : "the larger"}.`,
    oneLeft: "The Demon has only one secret left: play it!",

    wouldKeep: (left) => `The Demon will keep only ${english.count(left, "possible secret")}.`,
    cornered: "The Demon has no other secret left.",
    sureIn: (total) => `If you then play well, you will finish in ${tries(total)} in all.`,
    tooLate: (total) => `A sure win would take ${tries(total)} in all.`,

    beaten: "You beat the Demon!",
    found: (used) => `Found in ${tries(used)}`,
    stillHad: (left, secret) =>
      left === 1
        ? `The Demon had only ${secret} left`
        : `The Demon still had ${english.number(left)} secrets, such as ${secret}`,
    best: "at best",
    slip: (rank, target) =>
      `Your try ${rank} left too many secrets to be sure of finishing in ${target}. A better one was`,
    tooFewTries: (target) => `With fewer than ${tries(target)}, nobody can win.`,
    needsNoHint: "To beat the Demon, do it again with no hint.",
    record: (beaten, played) =>
      `Demon beaten ${english.count(beaten, "time")} out of ${english.number(played)}`,
    mark: "beaten",
  },
);

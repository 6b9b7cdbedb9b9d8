import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

const tries = (amount: number): string => english.count(amount, "try", "tries");

export const words = declareWords(
  {
    pitch: (target: number) => `Il esquive. Battez-le en ${count(target, "essai")}`,
    atBest: (target: number) => `en ${target} au mieux`,
    firstLine: (secrets: string, target: number) =>
      `Le Démon change de secret (${secrets}) pour vous échapper, sans jamais mentir. Coincez-le en ${count(target, "essai")}.`,
    help: (target: number) => [
      "Le Démon n’a pas de secret fixe. À chaque essai, il choisit la réponse qui lui laisse le plus de secrets possibles. Toutes ses réponses restent vraies.",
      `Il cède quand il ne lui reste qu’un secret, et que vous le jouez. Personne ne peut y arriver en moins de ${count(target, "essai")}. Pour le battre, faites-le en ${target}, sans indice.`,
    ],
    kept: (left: number) => `il en garde ${number(left)}`,
    keeps: (left: number, all: number) =>
      `Le Démon garde ${number(left)} secrets possibles sur ${number(all)}.`,
    keepsOfTwo: (sizes: number[], left: number) =>
      `Votre essai coupe les secrets en ${sizes.map(number).join(" et ")} : le Démon en garde ${number(left)}.`,
    oneLeft: "Le Démon n’a plus qu’un secret possible : jouez-le !",

    wouldKeep: (left: number) =>
      `Le Démon ne gardera que ${count(left, "secret possible", "secrets possibles")}.`,
    cornered: "Le Démon n’a plus d’autre secret.",
    sureIn: (total: number) => `En jouant bien ensuite, vous finirez en ${count(total, "essai")} en tout.`,

    beaten: "Vous avez battu le Démon !",
    found: (used: number) => `Trouvé en ${count(used, "essai")}`,
    stillHad: (left: number, secret: string) =>
      left === 1
        ? `Le Démon n’avait plus que ${secret}`
        : `Le Démon gardait ${number(left)} secrets, dont ${secret}`,
    best: "au mieux",
    slip: (rank: number, target: number) =>
      `Après votre essai ${rank}, finir en ${target} n’était plus garanti. Pour que cela le reste, vous pouviez jouer`,
    tooFewTries: (target: number) => `Avec moins de ${count(target, "essai")}, personne ne peut gagner.`,
    needsNoHint: "Pour battre le Démon, refaites-le sans indice.",
    timesBeaten: (times: number) =>
      times > 0 ? `Démon battu ${number(times)} fois` : "Démon pas encore battu",
    mark: "battu",
  },
  {
    pitch: (target) => `It dodges. Beat it in ${tries(target)}`,
    atBest: (target) => `${target} at best`,
    firstLine: (secrets, target) =>
      `The Demon swaps its secret (${secrets}) to escape you, and never lies. Corner it in ${tries(target)}.`,
    help: (target) => [
      "The Demon has no fixed secret. After each guess, it picks the clue that leaves it the most possible secrets. All its clues stay true.",
      `It gives in when it has one secret left, and you play it. Nobody can do that in fewer than ${tries(target)}. To beat it, do it in ${target}, with no hint.`,
    ],
    kept: (left) => `it keeps ${english.number(left)}`,
    keeps: (left, all) =>
      `The Demon keeps ${english.number(left)} of the ${english.number(all)} possible secrets.`,
    keepsOfTwo: (sizes, left) =>
      `Your guess cuts the secrets into ${sizes.map(english.number).join(" and ")}: the Demon keeps ${english.number(left)}.`,
    oneLeft: "The Demon has only one secret left: play it!",

    wouldKeep: (left) => `The Demon will keep only ${english.count(left, "possible secret")}.`,
    cornered: "The Demon has no other secret left.",
    sureIn: (total) => `If you then play well, you will finish in ${tries(total)} in all.`,

    beaten: "You beat the Demon!",
    found: (used) => `Found in ${tries(used)}`,
    stillHad: (left, secret) =>
      left === 1
        ? `The Demon had only ${secret} left`
        : `The Demon still had ${english.number(left)} secrets, such as ${secret}`,
    best: "at best",
    slip: (rank, target) =>
      `After your try ${rank}, finishing in ${target} was no longer sure. To keep it sure, you could have played`,
    tooFewTries: (target) => `With fewer than ${tries(target)}, nobody can win.`,
    needsNoHint: "To beat the Demon, do it again with no hint.",
    timesBeaten: (times) =>
      times > 0 ? `Demon beaten ${english.count(times, "time")}` : "Demon not beaten yet",
    mark: "beaten",
  },
);

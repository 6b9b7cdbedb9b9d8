import * as english from "../../../worker/core/messages/en.ts";
import { count, number } from "../../../worker/core/messages/fr.ts";
import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    title: (step: number, steps: number) => `Comprendre, ${step} sur ${steps}`,
    previous: "Précédent",
    next: "Suivant",
    backToRounds: "Mes manches",
    program: "Programmer cette méthode",
    tries: (tries: number) => count(tries, "essai"),

    middle: {
      heading: "De 1 à 100 : quel premier essai ?",
      play: (guess: number) => `Vous jouez ${guess}.`,
      sides: (below: number, above: number) => `Il y a ${below} nombres en dessous, et ${above} au-dessus.`,
      keeps: (kept: number) => `Le Démon garde ${kept} nombres.`,
      point:
        "Le Démon garde toujours le plus grand côté. C’est en jouant au milieu qu’on lui en laisse le moins.",
    },
    tree: {
      heading: "De 1 à 15, toujours au milieu",
      pick: "Touchez un nombre : il devient le secret.",
      secret: (secret: number) => `Prendre ${secret} comme secret`,
      miss: (guess: number, isHigh: boolean) => `${guess} est trop ${isHigh ? "grand" : "petit"}`,
      found: (secret: number, tries: number) => `${secret} est trouvé en ${count(tries, "essai")}.`,
      reach: (tries: number, numbers: number) =>
        `${count(tries, "essai")} : ${count(numbers, "nombre")} en tout`,
      low: "trop petit",
      high: "trop grand",
      point: "On commence en haut, par 8. Quel que soit le secret, 4 essais suffisent.",
    },
    reach: {
      heading: "Pourquoi 7 essais de 1 à 100, et jamais 6 ?",
      rule: "Avec un essai de plus, on peut avoir autant de nombres qu’avant de chaque côté, plus celui que l’on joue. Le total double, plus un.",
      triesColumn: "Essais",
      numbersColumn: "Nombres couverts, au plus",
      point:
        "Six essais s’arrêtent à 63 nombres, sept dépassent 100. Et sept essais de plus doublent sept fois : cela fait environ 128 fois plus de nombres.",
    },
    method: {
      heading: "Cette méthode s’appelle la dichotomie",
      meaning: "Le mot vient du grec, et veut dire « couper en deux ».",
      steps: [
        "Jouez le milieu des nombres encore possibles. De 51 à 100 : (51 + 100) ÷ 2, soit 75 en arrondissant vers le bas.",
        "Trop grand ? Gardez ceux d’en dessous. Trop petit ? Gardez ceux d’au-dessus.",
        "Recommencez, jusqu’à trouver.",
      ],
      question: (most: number) =>
        `À vous : combien d’essais faut-il de 1 à ${number(most)} ? Partez de 127 nombres pour 7 essais.`,
      showAnswer: "Voir la réponse",
      answer: (reaches: string, tries: number, most: number) =>
        `On double et on ajoute 1, à chaque essai de plus : ${reaches}. Il faut ${tries} essais pour atteindre ${number(most)}.`,
    },
    number,
  },
  {
    title: (step, steps) => `See why, ${step} of ${steps}`,
    previous: "Previous",
    next: "Next",
    backToRounds: "My rounds",
    program: "Program this method",
    tries: (tries) => english.count(tries, "try", "tries"),

    middle: {
      heading: "From 1 to 100: which first guess?",
      play: (guess) => `You play ${guess}.`,
      sides: (below, above) => `There are ${below} numbers below it, and ${above} above.`,
      keeps: (kept) => `The Demon keeps ${kept} numbers.`,
      point: "The Demon always keeps the larger side. Playing the middle leaves it the least.",
    },
    tree: {
      heading: "From 1 to 15, always in the middle",
      pick: "Tap a number to make it the secret.",
      secret: (secret) => `Take ${secret} as the secret`,
      miss: (guess, isHigh) => `${guess} is too ${isHigh ? "high" : "low"}`,
      found: (secret, tries) => `${secret} is found in ${english.count(tries, "try", "tries")}.`,
      reach: (tries, numbers) =>
        `${english.count(tries, "try", "tries")}: ${english.count(numbers, "number")} in all`,
      low: "too low",
      high: "too high",
      point: "Start at the top, with 8. Whatever the secret, 4 tries are enough.",
    },
    reach: {
      heading: "Why 7 tries from 1 to 100, and never 6?",
      rule: "With one more try, each side can hold as many numbers as before, and there is also the one that is played. The total doubles, plus one.",
      triesColumn: "Tries",
      numbersColumn: "Numbers covered, at most",
      point:
        "Six tries stop at 63 numbers, and seven go past 100. Seven more tries double it seven times, which makes about 128 times more numbers.",
    },
    method: {
      heading: "This method is called binary search",
      meaning: "Its French name, “dichotomie”, comes from the Greek for “cutting in two”.",
      steps: [
        "Play the middle of the numbers that are still possible. From 51 to 100: (51 + 100) ÷ 2, rounded down to 75.",
        "Too high? Keep those below it. Too low? Keep those above it.",
        "Do it again, until you find the secret.",
      ],
      question: (most) =>
        `Your turn: how many tries does 1 to ${english.number(most)} take? Start from 127 numbers for 7 tries.`,
      showAnswer: "Show the answer",
      answer: (reaches, tries, most) =>
        `Double and add 1 for each extra try: ${reaches}. It takes ${tries} tries to reach ${english.number(most)}.`,
    },
    number: english.number,
  },
);

import { declareWords } from "../../text/language.ts";
import type { PLANS, PlanName } from "./plans.ts";

/** Backquotes mark what is typed, and `SITE` stands for the site's address. */
export interface StepWords {
  name: string;
  teacher: string;
  pupils: string;
  link: string;
}

type PlanWords = {
  [Name in PlanName]: { goal: string; before: string; steps: Record<keyof (typeof PLANS)[Name], StepWords> };
};

export const words = declareWords(
  {
    goal: "Objectif",
    before: "Avant la séance",
    teacher: "Vous",
    pupils: "Les élèves",
    minutes: (from: number, to: number) => `${from} à ${to} min`,
    print: "Imprimer",
  },
  {
    goal: "Aim",
    before: "Before the lesson",
    teacher: "You",
    pupils: "The pupils",
    minutes: (from, to) => `${from} to ${to} min`,
    print: "Print",
  },
);

export const planWords = declareWords<PlanWords>(
  {
    dichotomie: {
      goal: "Les élèves découvrent la dichotomie en jouant, expliquent pourquoi 7 essais suffisent de 1 à 100, puis la programment. Ils connaissent déjà `while`, `if` et les fonctions.",
      before:
        "Il faut un projecteur, et un poste avec Python par élève ou par binôme. Imprimez l’énoncé de l’étape 4.",
      steps: {
        together: {
          name: "Une partie ensemble",
          teacher:
            "Projetez le Démon, de 1 à 100. Tapez les nombres que la classe propose, sans les commenter. Demandez : peut-on gagner par chance ? (Non : il change de secret tant qu’il le peut.)",
          pupils: "Ils proposent des nombres à voix haute.",
          link: "Le Démon",
        },
        rounds: {
          name: "Cinq manches",
          teacher:
            "Écrivez l’adresse au tableau, sans expliquer son dernier mot. Passez lire les bilans : au mieux, 3, 5, 7, 10 et 17 essais. Demandez à ceux qui y arrivent d’écrire leur méthode en une phrase.",
          pupils:
            "Ils tapent `SITE/dichotomie`, jouent, et s’arrêtent au bilan. Trois manches suffisent pour suivre.",
          link: "Les cinq manches",
        },
        why: {
          name: "Comprendre",
          teacher:
            "Faites lire deux ou trois méthodes, puis projetez les quatre écrans. Au deuxième, la classe choisit le secret. Au dernier, faites chercher le nombre d’essais de 1 à 5 000 (13).",
          pupils: "Ils recopient la méthode et son nom.",
          link: "Comprendre",
        },
        program: {
          name: "Programmer",
          teacher:
            "Distribuez l’énoncé. À qui bloque, demandez quelles bornes il garde en tête quand il joue. L’erreur courante : garder le milieu parmi les nombres possibles, au lieu de `milieu + 1` ou `milieu - 1`.",
          pupils:
            "Ils tapent `SITE/?screen=referee`, et choisissent « Dichotomie ». Ils téléchargent `dichotomie.py` et `verifier.py`, puis écrivent `deviner`.",
          link: "L’énoncé",
        },
        check: {
          name: "Vérifier",
          teacher:
            "Corrigez au tableau : jouer `milieu = (minimum + maximum) // 2`, le renvoyer sur « bravo », sinon déplacer une borne et recommencer. Pour vérifier ensuite toute la classe, ouvrez « Pour l’enseignant », sous l’énoncé.",
          pupils:
            "Ils tapent `py verifier.py dichotomie dichotomie.py` (`python3` au lieu de `py` hors de Windows).",
          link: "Le vérificateur",
        },
      },
    },
    code: {
      goal: "Les élèves jouent au Code mystère, puis le programment en Python, sans liste. Ils connaissent déjà `input`, `if` et les boucles.",
      before:
        "Il faut un projecteur, et un poste avec Python par élève ou par binôme. Imprimez l’énoncé de l’étape 3.",
      steps: {
        learn: {
          name: "Les règles",
          teacher:
            "Projetez la partie guidée. Avant chaque « Valider », faites prévoir les pions bien placés (noirs) et mal placés (blancs).",
          pupils: "Ils annoncent les deux nombres à voix haute.",
          link: "Apprendre",
        },
        play: {
          name: "Une partie chacun",
          teacher:
            "Écrivez l’adresse au tableau. Demandez de noter tout ce que fait l’ordinateur, du début à la fin d’une partie.",
          pupils: "Ils tapent `SITE`, puis choisissent « Code mystère » et « Découverte ».",
          link: "Découverte",
        },
        statement: {
          name: "Le plan du programme",
          teacher:
            "Distribuez l’énoncé. Faites dicter le plan : tirer le secret, lire un essai, compter, afficher, recommencer. Signalez que l’énoncé simplifie les blancs : un pion en donne un dès que sa couleur est ailleurs dans le secret.",
          pupils:
            "Avec le secret ORJC, ils calculent la réponse à OOOO selon l’énoncé (1 noir, 3 blancs), puis selon le jeu (1 noir, 0 blanc).",
          link: "L’énoncé",
        },
        program: {
          name: "Programmer",
          teacher:
            "Conseillez d’afficher le secret pendant les essais, puis de retirer cette ligne. Erreurs courantes : des compteurs jamais remis à zéro, et `if` à la place de `elif`. Les plus rapides passent à « Code mystère, avec listes ».",
          pupils:
            "Ils tapent `SITE/?screen=referee`, choisissent « Code mystère, sans liste », et complètent `jeu_code.py`.",
          link: "Le fichier de départ",
        },
        check: {
          name: "Vérifier",
          teacher:
            "Faites corriger le premier point « à corriger », puis relancer. Pour vérifier ensuite toute la classe, ouvrez « Pour l’enseignant », sous l’énoncé.",
          pupils:
            "Ils téléchargent `verifier.py`, et tapent `py verifier.py code jeu_code.py` (`python3` au lieu de `py` hors de Windows).",
          link: "Le vérificateur",
        },
      },
    },
  },
  {
    dichotomie: {
      goal: "Pupils discover binary search by playing, explain why 7 tries are enough from 1 to 100, and then program it. They already know `while`, `if` and functions.",
      before:
        "You need a projector, and a computer with Python for each pupil or pair. Print the statement of step 4.",
      steps: {
        together: {
          name: "One game together",
          teacher:
            "Project the Demon, from 1 to 100. Type the numbers that the class calls out, with no comment. Ask: can one win by luck? (No: it swaps its secret for as long as it can.)",
          pupils: "They call out numbers.",
          link: "The Demon",
        },
        rounds: {
          name: "Five rounds",
          teacher:
            "Write the address on the board. Walk round and read the cards: at best 3, 5, 7, 10 and 17 tries. Ask those who get there to write their method in one sentence.",
          pupils:
            "They type `SITE/dichotomie?lang=en`, play, and stop at their card. Three rounds are enough to follow.",
          link: "The five rounds",
        },
        why: {
          name: "See why",
          teacher:
            "Have two or three methods read out, then project the four screens. On the second, the class picks the secret. On the last, have them work out the tries for 1 to 5,000 (13).",
          pupils: "They copy down the method and its name.",
          link: "See why",
        },
        program: {
          name: "Program",
          teacher:
            "Hand out the statement. Ask anyone who is stuck which bounds they keep in mind when they play. The usual slip is to keep the middle among the possible numbers, in place of `middle + 1` or `middle - 1`.",
          pupils:
            "They type `SITE/?screen=referee&lang=en`, and choose the exercise on binary search. They download `dichotomie.py` and `verifier.py`, then write `deviner`.",
          link: "The statement",
        },
        check: {
          name: "Check",
          teacher:
            "Give the solution on the board: play `middle = (minimum + maximum) // 2`, return it on “bravo”, or else move a bound and go round again. To check the whole class later, open “For the teacher”, under the statement.",
          pupils: "They type `py verifier.py dichotomie dichotomie.py` (`python3` for `py` outside Windows).",
          link: "The checker",
        },
      },
    },
    code: {
      goal: "Pupils play Mystery Code, then program it in Python, with no lists. They already know `input`, `if` and loops.",
      before:
        "You need a projector, and a computer with Python for each pupil or pair. Print the statement of step 3.",
      steps: {
        learn: {
          name: "The rules",
          teacher:
            "Project the guided game. Before each “Submit”, have the class predict the pegs in place (blacks) and out of place (whites).",
          pupils: "They call out the two counts.",
          link: "Learn",
        },
        play: {
          name: "One game each",
          teacher:
            "Write the address on the board. Ask them to note all that the computer does, from the start of a game to its end.",
          pupils: "They type `SITE/?lang=en`, then choose “Mystery Code” and “Discovery”.",
          link: "Discovery",
        },
        statement: {
          name: "The program’s outline",
          teacher:
            "Hand out the statement. Have them dictate the outline: draw the secret, read a guess, count, print, repeat. Point out that the statement makes whites simpler: a peg earns one whenever its colour is elsewhere in the secret.",
          pupils:
            "With the secret ORJC, they work out the clue for OOOO by the statement (1 black, 3 whites), then by the game (1 black, 0 whites).",
          link: "The statement",
        },
        program: {
          name: "Program",
          teacher:
            "Advise them to print the secret while they test, and to remove that line afterwards. Usual slips: counters that are never reset, and `if` in place of `elif`. The quickest go on to the exercise with lists.",
          pupils:
            "They type `SITE/?screen=referee&lang=en`, choose the code game with no lists, and fill in `jeu_code.py`.",
          link: "The starter file",
        },
        check: {
          name: "Check",
          teacher:
            "Have them mend the first point marked “à corriger”, then run it again. To check the whole class later, open “For the teacher”, under the statement.",
          pupils:
            "They download `verifier.py`, and type `py verifier.py code jeu_code.py` (`python3` for `py` outside Windows).",
          link: "The checker",
        },
      },
    },
  },
);

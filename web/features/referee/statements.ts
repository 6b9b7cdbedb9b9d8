import { type Exercise, USUAL_VARIANT, type Variant } from "../../../worker/core/exercise.ts";
import { declareWords } from "../../text/language.ts";

/** It asks for all that the checker may call a fault. Backquotes mark code, and words that are dictated. */
interface Statement {
  name: string;
  /** What sets it apart, in the list of exercises. */
  detail: string;
  goal: string;
  rules(variant: Variant): string[];
}

function listColours(couleurs: string, usualNames: string): string {
  const signs = `\`${[...couleurs].join(" ")}\``;
  return couleurs === USUAL_VARIANT.couleurs ? `${signs} (${usualNames})` : signs;
}

const frenchCodeRules = ({ couleurs, essais }: Variant, whites: string): string[] => [
  `Avec le module \`random\`, le programme tire un secret de 4 pions parmi ${listColours(couleurs, "jaune, orange, cyan, rouge, vert")}. Une couleur peut sortir plusieurs fois. Le joueur ne voit pas ce secret.`,
  `Le joueur a ${essais} essais. À chaque essai, il tape 4 pions, tous ensemble ou un par un.`,
  "Un pion du joueur donne un noir s’il est bien placé : le secret a la même couleur à la même place.",
  whites,
  "Après chaque essai, le programme affiche les deux nombres, comme `2 noirs, 1 blanc`.",
  "Avec 4 noirs, il affiche `Gagné !` et s’arrête. Si le dernier essai est raté, il affiche `Perdu !`",
];

const englishCodeRules = ({ couleurs, essais }: Variant, whites: string): string[] => [
  `With the \`random\` module, the program draws a secret of 4 pegs from ${listColours(couleurs, "French initials for yellow, orange, cyan, red and green")}. A colour may come several times. The player does not see this secret.`,
  `The player has ${essais} tries. At each, they type 4 pegs, together or one by one.`,
  "A player’s peg earns a black (noir) if it is in place: the secret has the same colour in the same place.",
  whites,
  "After each try, the program prints both counts, as in `2 noirs, 1 blanc`.",
  "On 4 blacks, it prints `Gagné !` (won) and stops. If the last try misses, it prints `Perdu !` (lost).",
];

export const statements = declareWords<Record<Exercise, Statement>>(
  {
    "plus-moins": {
      name: "Plus ou moins",
      detail: "Python : une boucle et un test",
      goal: "Écrivez un programme Python qui fait deviner un nombre au joueur.",
      rules: () => [
        "Avec le module `random`, le programme tire un nombre entier secret, de 1 à 100 compris.",
        "Il demande un nombre au joueur, et recommence jusqu’à ce que le secret soit trouvé.",
        "Si le nombre du joueur est plus grand que le secret, le programme affiche `trop grand`. Si ce nombre est plus petit, il affiche `trop petit`.",
        "À la fin, il affiche le nombre d’essais, en comptant le dernier, comme `Bravo, trouvé en 3 essais !`",
      ],
    },
    bornes: {
      name: "Nombre mystère, avec bornes",
      detail: "Python : quatre niveaux de difficulté",
      goal: "Écrivez un programme Python qui fait deviner un nombre, entre deux bornes qui se resserrent.",
      rules: () => [
        "Un menu propose `1) Facile` (un secret de 1 à 19, 10 essais), `2) Normal` (1 à 49, 5 essais), `3) Difficile` (1 à 99, 5 essais) et `4) Impossible` (1 à 999, 1 essai). Tant que la réponse n’est pas 1, 2, 3 ou 4, le programme redemande.",
        "Il tire le secret avec le module `random`. Les bornes de départ sont 0 et le maximum plus 1.",
        "Sa question a exactement la forme `(1/5) 0 < ? < 100 : `, avec une espace à la fin. On y lit le numéro de l’essai, le nombre d’essais permis et les deux bornes.",
        "Une réponse qui n’est pas un nombre entier donne un message d’erreur, et ne coûte pas d’essai.",
        "Un entier qui n’est pas strictement entre les bornes affichées, même négatif, donne un message d’erreur et coûte un essai. Les bornes ne bougent pas.",
        "Tout autre nombre faux coûte un essai. Trop petit, il devient la borne de gauche ; trop grand, celle de droite.",
        "Si le joueur trouve, le programme affiche `Gagné !` et s’arrête. Si le dernier essai est raté, il montre le secret.",
      ],
    },
    dichotomie: {
      name: "Dichotomie",
      detail: "Python : c’est votre programme qui devine",
      goal: "Écrivez la fonction Python `deviner(minimum, maximum)`, qui trouve un nombre secret en peu d’essais.",
      rules: () => [
        "Le secret est un entier, de `minimum` à `maximum` compris. Ces deux nombres peuvent être égaux.",
        'Pour jouer un essai, appelez `proposer(nombre)`, que le fichier de départ vous donne. Elle renvoie `"trop grand"` si votre nombre dépasse le secret, `"trop petit"` s’il est en dessous, et sinon `"bravo"`.',
        "Chaque appel coûte un essai, même avec le même nombre : gardez la réponse dans une variable.",
        "Votre fonction renvoie le secret avec `return`. Elle ne lit pas la variable `SECRET`, et n’utilise pas `input`.",
        "Chaque essai doit écarter la moitié des nombres encore possibles. Il faut ainsi au plus 4 essais de 1 à 10, 7 essais de 1 à 100, et 10 essais de 1 à 1000.",
      ],
    },
    code: {
      name: "Code mystère, sans liste",
      detail: "Python : quatre pions, des noirs et des blancs",
      goal: "Écrivez un programme Python qui fait deviner un code de couleurs. Vous n’avez pas besoin de listes.",
      rules: (variant) =>
        frenchCodeRules(variant, "Sinon, il donne un blanc si sa couleur est ailleurs dans le secret."),
    },
    "code-listes": {
      name: "Code mystère, avec listes",
      detail: "Python : chaque pion ne compte qu’une fois",
      goal: "Écrivez un programme Python qui fait deviner un code de couleurs, en vous servant de listes.",
      rules: (variant) =>
        frenchCodeRules(
          variant,
          "Sinon, il donne un blanc s’il est mal placé : il reste dans le secret un pion de sa couleur qui n’a pas encore servi. Chaque pion ne sert qu’une fois, et les noirs passent d’abord.",
        ),
    },
    fonction: {
      name: "Une seule fonction",
      detail: "Python : répondre à un essai",
      goal: "Écrivez en Python l’une de ces deux fonctions. Elle renvoie sa réponse avec `return`, sans l’afficher.",
      rules: () => [
        '`indice(proposition, secret)` reçoit deux entiers. Elle renvoie exactement `"trop grand"` si la proposition dépasse le secret, `"trop petit"` si elle est en dessous, et sinon `"bravo"`.',
        "`evaluer(proposition, secret)` reçoit deux textes de 4 lettres, une par pion, et renvoie deux entiers : `(noirs, blancs)`. Un noir est un pion de la bonne couleur, à la bonne place. Un blanc est un pion dont la couleur est ailleurs dans le secret. Chaque pion ne sert qu’une fois, et les noirs passent d’abord.",
      ],
    },
    java: {
      name: "Nombre mystère, en Java",
      detail: "Java : trois méthodes et un Scanner",
      goal: "Écrivez les trois méthodes `static` de la classe `NombreMystere`, qui fait deviner un nombre au joueur.",
      rules: () => [
        "`int tirerNombreSecret(int min, int max)` renvoie un entier tiré au hasard, de `min` à `max` compris.",
        '`String indice(int proposition, int secret)` renvoie exactement `"trop grand"` si la proposition dépasse le secret, `"trop petit"` si elle est en dessous, et sinon `"bravo"`.',
        "`int jouer(Scanner sc, int secret)` lit des propositions, jusqu’à ce que le secret soit trouvé. Après chacune, elle affiche la réponse de la méthode `indice`. Elle renvoie le nombre d’essais, en comptant le dernier.",
        "Si le joueur tape un texte ou un nombre à virgule, `jouer` affiche un message d’erreur, et la partie continue.",
        "Parmi ces méthodes, seule `jouer` lit le clavier, et seulement avec `sc`. Vos autres questions, comme « Rejouer ? », vont dans `main`.",
      ],
    },
  },
  {
    "plus-moins": {
      name: "Higher or lower",
      detail: "Python: a loop and a test",
      goal: "Write a Python program that has the player guess a number.",
      rules: () => [
        "With the `random` module, the program draws a secret whole number, from 1 to 100 inclusive.",
        "It asks the player for a number, again and again, until the secret is found.",
        "If the player’s number is above the secret, the program prints `trop grand` (too high). If it is below, it prints `trop petit` (too low).",
        "At the end, it prints the count of tries, the last one included, as in `Bravo, trouvé en 3 essais !`",
      ],
    },
    bornes: {
      name: "Mystery Number, with bounds",
      detail: "Python: four levels of difficulty",
      goal: "Write a Python program that has the player guess a number, between two bounds that close in.",
      rules: () => [
        "A menu offers `1) Facile` (a secret from 1 to 19, 10 tries), `2) Normal` (1 to 49, 5 tries), `3) Difficile` (1 to 99, 5 tries) and `4) Impossible` (1 to 999, 1 try). Until the answer is 1, 2, 3 or 4, the program asks again.",
        "It draws the secret with the `random` module. The bounds start at 0 and at the maximum plus 1.",
        "Its prompt has exactly the form `(1/5) 0 < ? < 100 : `, with a space at the end. It shows the number of this try, the tries allowed and the two bounds.",
        "An answer that is not a whole number gets an error message, and costs no try.",
        "A whole number that is not strictly between the bounds shown, even a negative one, gets an error message and costs a try. The bounds do not move.",
        "Any other wrong number costs a try. If too low, it becomes the left bound; if too high, the right one.",
        "If the player finds it, the program prints `Gagné !` (won) and stops. If the last try misses, it shows the secret.",
      ],
    },
    dichotomie: {
      name: "Binary search",
      detail: "Python: your program does the guessing",
      goal: "Write the Python function `deviner(minimum, maximum)`, which finds a secret number in few tries.",
      rules: () => [
        "The secret is a whole number, from `minimum` to `maximum` inclusive. These two may be equal.",
        'To play a try, call `proposer(nombre)`, which the starter file gives you. It returns `"trop grand"` if your number is above the secret, `"trop petit"` if it is below, and otherwise `"bravo"`.',
        "Each call costs a try, even with the same number: keep the answer in a variable.",
        "Your function gives the secret with `return`. It does not read the variable `SECRET`, or use `input`.",
        "Each try must rule out half of the numbers that are left. So it takes at most 4 tries from 1 to 10, 7 from 1 to 100, and 10 from 1 to 1000.",
      ],
    },
    code: {
      name: "Mystery Code, with no list",
      detail: "Python: four pegs, blacks and whites",
      goal: "Write a Python program that has the player guess a colour code. You need no lists.",
      rules: (variant) =>
        englishCodeRules(
          variant,
          "Otherwise, it earns a white (blanc) if its colour is elsewhere in the secret.",
        ),
    },
    "code-listes": {
      name: "Mystery Code, with lists",
      detail: "Python: each peg counts only once",
      goal: "Write a Python program that has the player guess a colour code, using lists.",
      rules: (variant) =>
        englishCodeRules(
          variant,
          "Otherwise, it earns a white (blanc) if it is misplaced: the secret still has an unused peg of its colour. Each peg is used only once, and blacks go first.",
        ),
    },
    fonction: {
      name: "One function",
      detail: "Python: answer one guess",
      goal: "Write one of these two functions in Python. It gives its answer with `return`, and does not print it.",
      rules: () => [
        '`indice(proposition, secret)` takes two whole numbers. It returns exactly `"trop grand"` if the guess is above the secret, `"trop petit"` if it is below, and otherwise `"bravo"`.',
        "`evaluer(proposition, secret)` takes two texts of 4 letters, one for each peg, and returns two whole numbers: `(blacks, whites)`. A black is a peg of the right colour, in the right place. A white is a peg whose colour is elsewhere in the secret. Each peg is used only once, and blacks go first.",
      ],
    },
    java: {
      name: "Mystery Number, in Java",
      detail: "Java: three methods and a Scanner",
      goal: "Write the three `static` methods of the class `NombreMystere`, which has the player guess a number.",
      rules: () => [
        "`int tirerNombreSecret(int min, int max)` returns a random whole number, from `min` to `max` inclusive.",
        '`String indice(int proposition, int secret)` returns exactly `"trop grand"` if the guess is above the secret, `"trop petit"` if it is below, and otherwise `"bravo"`.',
        "`int jouer(Scanner sc, int secret)` reads guesses until the secret is found. After each, it prints the answer of `indice`. It returns the count of tries, the last one included.",
        "If the player types text or a decimal number, `jouer` prints an error message, and the game goes on.",
        "Of these methods, only `jouer` reads the keyboard, and only with `sc`. Your other questions, such as “Play again?”, go in `main`.",
      ],
    },
  },
);

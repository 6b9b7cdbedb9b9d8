import { codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import { declareWords } from "../../text/language.ts";
import type { Lesson } from "../kit.ts";

const words = declareWords(
  {
    black: {
      before:
        "Voici le code à trouver, en haut. D’habitude, il est caché. Pour voir comment le jeu répond, touchez les couleurs et jouez ces quatre pions :",
      after:
        "Votre rouge est à la même place que dans le code. Il est bien placé : vous recevez un point noir. L’orange n’est pas dans le code : rien.",
    },
    white: {
      before: "Essayons le jaune, à la fin. La ligne est déjà remplie : validez.",
      after:
        "Le code a bien un jaune, mais à une autre place. Le vôtre est mal placé : vous recevez un point blanc.",
    },
    order: {
      before: "Une couleur peut se répéter : ce code a deux verts. Jouons-en deux. Validez.",
      after:
        "C’est votre dernier pion qui est bien placé, et pourtant le point noir vient en premier. Les points disent combien de pions sont bien ou mal placés, jamais lesquels.",
    },
    once: {
      before: "Et si l’on joue une couleur plus de fois qu’elle n’est dans le code ? Validez.",
      after:
        "Un pion du code ne compte qu’une fois. Le code n’a qu’un jaune et qu’un rouge : votre jaune en trop et votre rouge en trop ne rapportent rien.",
    },
    question:
      "À vous ! Ce nouveau code est caché, mais ces deux lignes suffisent pour le trouver. Formez-le, puis validez.",
    nudges: [
      "Pas encore. Ligne 1 : les quatre pions sont de la bonne couleur, mais aucun n’est à sa place. Où peuvent aller les deux jaunes ?",
      "Les jaunes vont aux places 1 et 2. D’après la ligne 1, il n’y a pas de cyan : à la ligne 2, c’est donc le rouge qui est bien placé.",
    ],
    solved: "Bravo ! Quatre points noirs : c’est gagné. En vraie partie, les essais sont comptés.",
  },
  {
    black: {
      before:
        "Here is the code to find, at the top. Usually it is hidden. To see how the game answers, tap the colours and play these four pegs:",
      after:
        "Your red is in the same place as in the code. It is in place: you get a black dot. Orange is not in the code: nothing.",
    },
    white: {
      before: "Let us try yellow, at the end. The row is already filled in: submit.",
      after: "The code does have a yellow, but in another place. Yours is misplaced: you get a white dot.",
    },
    order: {
      before: "A colour may repeat: this code has two greens. Let us play two. Submit.",
      after:
        "It is your last peg that is in place, and yet the black dot comes first. The dots say how many pegs are in place or misplaced, never which.",
    },
    once: {
      before: "What if we play a colour more often than the code has it? Submit.",
      after:
        "A peg of the code counts only once. The code has only one yellow and one red: your extra yellow and your extra red earn nothing.",
    },
    question:
      "Your turn! This new code is hidden, but these two rows are enough to find it. Make it, then submit.",
    nudges: [
      "Not yet. Row 1: all four pegs have a right colour, but none is in its place. Where can the two yellows go?",
      "The yellows go in places 1 and 2. By row 1 there is no cyan: so in row 2, it is the red that is in place.",
    ],
    solved: "Well done! Four black dots win. In a real game, your tries are limited.",
  },
);

export function lesson(): Lesson<"mastermind"> {
  const { black, white, order, once, question, nudges, solved } = words();
  return {
    rules: codeGame.presets.nsi,
    secret: "RJVV",
    steps: [
      { guess: "ROOO", ...black },
      { guess: "CCCJ", ...white },
      { guess: "OVOV", ...order },
      { guess: "JJRR", ...once },
    ],
    riddle: { secret: "JJRV", guesses: ["RVJJ", "CCRC"], question, nudges, solved },
  };
}

import { codeGame } from "../../../worker/core/games/mastermind/rules.ts";
import { declareWords } from "../../text/language.ts";
import type { Lesson } from "../kit.ts";

const words = declareWords(
  {
    black: {
      before:
        "Le but : trouver le code, en haut. D’habitude, il est caché. Touchez les couleurs pour former cet essai, puis validez :",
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
        "C’est votre dernier pion qui est bien placé, et pourtant la réponse commence par le point noir. Elle dit combien de pions, jamais lesquels.",
    },
    once: {
      before: "Et si l’on joue une couleur plus de fois qu’elle n’est dans le code ? Validez.",
      after:
        "Un pion du code ne compte qu’une fois. Son seul jaune va à votre jaune bien placé, et son seul rouge à un seul de vos rouges. Les deux autres : rien.",
    },
    question:
      "À vous ! Ce nouveau code est caché, mais ces deux lignes suffisent pour le trouver. Formez-le, puis validez.",
    nudges: [
      "Pas encore. Ligne 1 : les quatre couleurs sont bonnes, mais aucune n’est à sa place. Où peuvent aller les deux jaunes ?",
      "Les jaunes vont donc aux places 1 et 2. Ligne 2 : le code n’a pas de cyan, donc c’est le rouge qui est bien placé.",
    ],
    solved: "Bravo ! Vous avez déduit le code. Vous savez jouer.",
  },
  {
    black: {
      before:
        "The goal: find the code at the top. Usually it is hidden. Tap the colours to make this guess, then submit:",
      after:
        "Your red is in the same place as in the code. It is in place: you get a black dot. Orange is not in the code: nothing.",
    },
    white: {
      before: "Let us try yellow (J), at the end. The row is already filled in: submit.",
      after: "The code does have a yellow, but in another place. Yours is misplaced: you get a white dot.",
    },
    order: {
      before: "A colour may repeat: this code has two greens (V). Let us play two. Submit.",
      after:
        "It is your last peg that is in place, and yet the clue starts with the black dot. It says how many pegs, never which.",
    },
    once: {
      before: "What if we play a colour more often than the code has it? Submit.",
      after:
        "A peg of the code counts only once. Its one yellow goes to your yellow that is in place, and its one red to just one of your reds. The other two: nothing.",
    },
    question:
      "Your turn! This new code is hidden, but these two rows are enough to find it. Make it, then submit.",
    nudges: [
      "Not yet. Row 1: all four colours are right, but none is in its place. Where can the two yellows (J) go?",
      "So the yellows go in places 1 and 2. Row 2: the code has no cyan, so it is the red that is in place.",
    ],
    solved: "Well done! You worked the code out. You know how to play.",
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

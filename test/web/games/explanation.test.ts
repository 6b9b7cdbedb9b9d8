import { expect, test } from "vitest";
import { sayMatches } from "../../../web/games/mastermind/explanation.tsx";

test("each peg of a guess is told which key peg it earned, or why it earned none", () => {
  expect(sayMatches("JJOR", "JOCV").map((sentence) => sentence.replaceAll("\u00a0", " "))).toEqual([
    "Pion 1, jaune : bien placé.",
    "Pion 2, jaune : rien. Dans le code, chaque pion de cette couleur a déjà compté.",
    "Pion 3, orange : mal placé. Il est à la place 2 dans le code.",
    "Pion 4, rouge : rien. Le code n’a pas cette couleur.",
  ]);
});

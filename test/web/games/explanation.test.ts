import { describe, expect, test } from "vitest";
import { matchPegs, sayMatches } from "../../../web/games/mastermind/explanation.tsx";
import { codeGame, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";

describe("which peg matched which", () => {
  const rules = { pegs: 4, colors: 4, tries: null, repeats: true };
  const codes = Array.from({ length: 256 }, (_, index) => codeGame.secretAt(index, rules));
  const pairs = codes.flatMap((guess) => codes.map((secret) => [guess, secret]));

  test("JJOO earns 1 black and 1 white against JOCV", () => {
    expect(matchPegs("JJOO", "JOCV")).toEqual([0, undefined, 1, undefined]);
  });

  test("the lines join pegs of one colour, once each, and add up to the core's clue", () => {
    const wrong = pairs.filter(([guess, secret]) => {
      const lines = [...matchPegs(guess, secret).entries()].filter(([, match]) => match !== undefined);
      const { black, white } = scoreCode(guess, secret);
      return (
        lines.some(([slot, match]) => guess[slot] !== secret[match]) ||
        new Set(lines.map(([, match]) => match)).size !== lines.length ||
        lines.filter(([slot, match]) => slot === match).length !== black ||
        lines.length !== black + white
      );
    });
    expect([pairs.length, wrong]).toEqual([65_536, []]);
  });
});

test("each peg of a guess is told which key peg it earned, or why it earned none", () => {
  expect(sayMatches("JJOR", "JOCV").map((sentence) => sentence.replaceAll("\u00a0", " "))).toEqual([
    "Pion 1, jaune : bien placé.",
    "Pion 2, jaune : rien. Dans le code, chaque pion de cette couleur a déjà compté.",
    "Pion 3, orange : mal placé. Il est à la place 2 dans le code.",
    "Pion 4, rouge : rien. Le code n’a pas cette couleur.",
  ]);
});

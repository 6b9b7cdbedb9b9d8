import { describe, expect, test } from "vitest";
import { readLines } from "../../../web/features/referee/read-lines.ts";
import { replay } from "../../../web/features/referee/replay.ts";
import { matchPegs } from "../../../web/games/mastermind/explanation.tsx";
import { scoreLikeBeginner, surplusesOf } from "../../../web/games/mastermind/referee-matching.ts";
import { codeGame, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { presetSetup } from "../../../worker/core/setup.ts";

describe("which peg matched which", () => {
  const rules = { pegs: 4, colors: 4, tries: null, repeats: true };
  const codes = Array.from({ length: 256 }, (_, index) => codeGame.secretAt(index, rules));
  const pairs = codes.flatMap((guess) => codes.map((secret) => [guess, secret]));

  test("JJOO earns 1 black and 1 white against JOCV, where a beginner counts 1 and 3", () => {
    expect(matchPegs("JJOO", "JOCV")).toEqual([0, undefined, 1, undefined]);
    expect(scoreLikeBeginner("JJOO", "JOCV")).toEqual({ black: 1, white: 3 });
    expect(surplusesOf("JJOO", "JOCV")).toEqual([
      { letter: "J", inGuess: 2, inSecret: 1 },
      { letter: "O", inGuess: 2, inSecret: 1 },
    ]);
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

  test("a colour that the guess has no more often than the secret is never blamed", () => {
    expect(surplusesOf("JJOC", "JOCV")).toEqual([{ letter: "J", inGuess: 2, inSecret: 1 }]);
    const blamed = pairs.flatMap(([guess, secret]) => surplusesOf(guess, secret));
    expect(blamed.filter(({ inGuess, inSecret }) => inGuess <= inSecret)).toEqual([]);
  });

  test("the surplus pegs explain the whole of a beginner's error", () => {
    const wrong = pairs.filter(([guess, secret]) => {
      const surplus = surplusesOf(guess, secret).reduce((sum, one) => sum + one.inGuess - one.inSecret, 0);
      return scoreLikeBeginner(guess, secret).white !== scoreCode(guess, secret).white + surplus;
    });
    expect(wrong).toEqual([]);
  });
});

describe("a list of guesses", () => {
  const SETUPS = {
    number: presetSetup("number", "classique"),
    normal: presetSetup("number", "normal"),
    large: { game: "number", rules: { min: -9999, max: 99_999, tries: null, hotCold: false } },
    code: presetSetup("mastermind", "nsi"),
  };

  test.each([
    ["number", " \n", []],
    ["number", "50\r\n\r\n 025 \n+37.\n", [50, 25, 37]],
    ["number", "50 25 37", [50, 25, 37]],
    ["number", "50, 25, ", [50, 25]],
    ["number", "50,25,37", [50, 25, 37]],
    ["number", "[50, 25, 200]", [50, 25, 200]],
    ["number", "50 100", [50, 100]],
    ["number", "1 000", [1000]],
    ["number", "1 000 ; −3", [1000, -3]],
    ["normal", "50 100", [50, 100]],
    ["large", "50 100\n1 000, 2 000", [50, 100, 1000, 2000]],
    ["large", "12\u202f345", [12_345]],
    ["number", "1. 50\n2) 25\n3 : 37", [50, 25, 37]],
    ["large", "1. 500", [500]],
    ["code", "1. JJOO\n2. 1 2 3 5", ["JJOO", "JOCV"]],
    ["number", "50. 25. 37.", [50, 25, 37]],
    ["code", "jjoo JOCV", ["JJOO", "JOCV"]],
    ["code", "J J O O\n1, 2, 3, 5", ["JJOO", "JOCV"]],
    ["code", "J J O O, J O C V", ["JJOO", "JOCV"]],
    ["code", "['J', 'J', 'O', 'O']\njaune orange cyan vert", ["JJOO", "JOCV"]],
    ["code", '["JJOO", "JOCV"]', ["JJOO", "JOCV"]],
  ])("is read as people type it: %s %j", (setup, text, guesses) => {
    expect(readLines(text, SETUPS[setup]).map(({ read }) => read.value)).toEqual(guesses);
  });

  test.each([
    ["number", "50\n\n4,2\n30", [50, "4,2: decimalMark", 30]],
    ["number", "50 abc 30", [50, "abc: notWholeNumber", 30]],
    ["number", "je ne sais pas\n-", ["je ne sais pas: notWholeNumber", "-: notWholeNumber"]],
    ["code", "JJOO\nJOC", ["JJOO", "JOC: pegCount"]],
    ["code", "JJOO JOXV JOCV", ["JJOO", "JOXV: unknownColour", "JOCV"]],
    ["code", "J O C B", ["J O C B: unknownColour"]],
  ])("keeps what is no guess as a line of its own: %s %j", (setup, text, lines) => {
    const shown = readLines(text, SETUPS[setup]).map(
      ({ typed, read }) => read.value ?? `${typed}: ${read.error.reason}`,
    );
    expect(shown).toEqual(lines);
  });

  test("may be long, though each guess may not", () => {
    expect(readLines("50 ".repeat(500), SETUPS.number)).toHaveLength(500);
    expect(readLines(".".repeat(50_000), SETUPS.number)[0].read.error.reason).toBe("tooLong");
  });
});

test.each([
  ["1 2 3", 2, [1, 2], [0, 1]],
  ["1 2 3 4 5 6", 6, [1, 2, 3, 4, 5], [0, 1, 2, 3, 4]],
  ["1 abc 2 xyz", 2, [1, 2], [0, 1, 1]],
])(
  "a replay of %j stops at a win or at the last try, and text costs nothing",
  (text, secret, guesses, ranks) => {
    const setup = presetSetup("number", "difficile");
    const { state, turns } = replay(setup, secret, readLines(text, setup));
    expect([state.guesses, turns.map(({ rank }) => rank)]).toEqual([guesses, ranks]);
  },
);

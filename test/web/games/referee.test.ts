import { afterEach, describe, expect, test } from "vitest";
import { readGuesses } from "../../../web/features/referee/read-guesses.ts";
import { handCasesOf, replay } from "../../../web/features/referee/replay.ts";
import { matchPegs } from "../../../web/games/mastermind/explanation.tsx";
import { scoreLikeBeginner, surplusesOf } from "../../../web/games/mastermind/referee-matching.ts";
import { refereeOf } from "../../../web/games/referees.ts";
import { setLanguage } from "../../../web/text/language.ts";
import { codeGame, scoreCode } from "../../../worker/core/games/mastermind/rules.ts";
import { presetSetup } from "../../../worker/core/setup.ts";

afterEach(() => setLanguage("fr"));

// A pupil's program, written apart from the core, in parts that a slip can replace.

const countIn = (code, letter) => [...code].filter((peg) => peg === letter).length;
const blacks = (guess, secret) => [...guess].filter((peg, slot) => peg === secret[slot]).length;
const inCommon = (guess, secret) =>
  [...new Set(guess)].reduce((sum, peg) => sum + Math.min(countIn(guess, peg), countIn(secret, peg)), 0);

const RIGHT = {
  mayGoOn: (used, tries) => used < tries,
  hasWon: (isFound) => isFound,
  score: (guess, secret) => [blacks(guess, secret), inCommon(guess, secret) - blacks(guess, secret)],
  firstBounds: ({ min, max }) => [min - 1, max + 1],
  clue: (guess, secret) => (guess > secret ? "trop grand" : "trop petit"),
  narrow: ([low, high], guess, secret) =>
    guess > secret ? [low, Math.min(high, guess)] : [Math.max(low, guess), high],
  cost: () => 1,
};

/** All that is on the program's screen once the last guess is typed. */
function play(game, { rules, secret, guesses }, slip = {}) {
  const program = { ...RIGHT, ...slip };
  let bounds = program.firstBounds(rules);
  let used = 0;
  let clue = "";
  for (const guess of guesses) {
    used += program.cost(guess, bounds);
    if (game === "number") {
      clue = program.clue(guess, secret);
      bounds = program.narrow(bounds, guess, secret);
    } else {
      const [black, white] = program.score(guess, secret);
      clue = `${black} in place, ${white} misplaced`;
    }
    if (program.hasWon(guess === secret, used, rules.tries)) return [`Won in ${used} tries`];
    if (!program.mayGoOn(used, rules.tries)) return [clue, `Lost after ${used} tries`];
  }
  return [clue, `(${used + 1}/${rules.tries}) ${bounds[0]} < ? < ${bounds[1]} :`];
}

function scoreInOnePass(guess, secret) {
  const left = [...secret];
  let white = 0;
  for (const [slot, peg] of [...guess].entries()) {
    if (!left.includes(peg)) continue;
    if (peg !== secret[slot]) white++;
    left.splice(left.indexOf(peg), 1);
  }
  return [blacks(guess, secret), white];
}

const whiteIfAnywhere = (guess, secret) =>
  [...guess].filter((peg, slot) => peg !== secret[slot] && secret.includes(peg)).length;

const ENDING_SLIPS = [
  ["last try is called a loss", { hasWon: (isFound, used, tries) => isFound && used < tries }],
  ["once too often", { mayGoOn: (used, tries) => used <= tries }],
];

const SLIPS = {
  number: [
    ["first bounds are off by one", { firstBounds: ({ min, max }) => [min, max + 1] }],
    ["first bounds are off by one", { firstBounds: ({ min, max }) => [min - 1, max] }],
    ["clues are reversed", { clue: (guess, secret) => RIGHT.clue(secret, guess) }],
    ...[
      ([low, high], guess, secret) => (guess > secret ? [low, guess - 1] : [guess, high]),
      ([low, high], guess, secret) => (guess > secret ? [low, guess] : [guess + 1, high]),
    ].map((narrow) => ["a bound is off by one", { narrow }]),
    [
      "widens them",
      { narrow: ([low, high], guess, secret) => (guess > secret ? [low, guess] : [guess, high]) },
    ],
    ["costs no try", { cost: (guess, [low, high]) => (low < guess && guess < high ? 1 : 0) }],
    ...ENDING_SLIPS,
  ],
  mastermind: [
    ["swapped", { score: (guess, secret) => RIGHT.score(guess, secret).reverse() }],
    ["counted again", { score: (guess, secret) => [blacks(guess, secret), inCommon(guess, secret)] }],
    ["anywhere", { score: (guess, secret) => [blacks(guess, secret), whiteIfAnywhere(guess, secret)] }],
    ["all the blacks first", { score: scoreInOnePass }],
    ...ENDING_SLIPS,
  ],
};

describe.each(["number", "mastermind"])("the cases to try by hand for %s", (game) => {
  function englishCases() {
    setLanguage("en");
    return handCasesOf(game, refereeOf(game));
  }
  const firstToFail = (slip) => englishCases().find((one) => !play(game, one, slip).includes(one.expected));

  test("all pass with a right program", () => {
    expect(englishCases()).toHaveLength(6);
    expect(firstToFail({})).toBeUndefined();
  });

  test.each(SLIPS[game])("the first to fail names the slip: %s (%#)", (name, slip) => {
    expect(firstToFail(slip)?.slip).toContain(name);
  });

  test("each catches one of those slips", () => {
    const catching = new Set(SLIPS[game].map(([, slip]) => firstToFail(slip).slip));
    expect([...catching]).toEqual(englishCases().map(({ slip }) => slip));
  });

  test("all have the rules and secret that the table announces, and can be played to their last guess", () => {
    for (const one of englishCases()) {
      const { rules, secret } = refereeOf(game).lostGame;
      expect(one).toMatchObject({ rules, secret });
      expect(replay(game, one).guesses).toEqual(one.guesses);
    }
  });
});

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
    ["large", "50 100\n1 000, 2 000", [50_100, 1000, 2000]],
    ["code", "jjoo JOCV", ["JJOO", "JOCV"]],
    ["code", "J J O O\n1, 2, 3, 5", ["JJOO", "JOCV"]],
    ["code", "J J O O, J O C V", ["JJOO", "JOCV"]],
    ["code", "['J', 'J', 'O', 'O']\njaune orange cyan vert", ["JJOO", "JOCV"]],
    ["code", '["JJOO", "JOCV"]', ["JJOO", "JOCV"]],
  ])("is read as people type it: %s %j", (setup, text, guesses) => {
    expect(readGuesses(text, SETUPS[setup])).toEqual({ guesses });
  });

  test.each([
    ["number", "50\n\n4,2\n30", 1, "4,2", "decimalMark", false],
    ["number", "50 abc 30", 1, "abc", "notWholeNumber", false],
    ["number", "50\n-", 1, "-", "notWholeNumber", true],
    ["code", "JJOO\nJOC", 1, "JOC", "pegCount", true],
    ["code", "JJOO\nJOC\n", 1, "JOC", "pegCount", false],
    ["code", "JJOO JOCV JOXV", 2, "JOXV", "unknownColour", true],
    ["code", "J O C B", 0, "J O C B", "unknownColour", true],
  ])("names the guess at fault: %s %j", (setup, text, rank, typed, reason, isLast) => {
    const { guesses, fault } = readGuesses(text, SETUPS[setup]);
    expect(fault).toMatchObject({ rank, typed, refusal: { reason }, isLast });
    expect(guesses).toHaveLength(rank);
  });

  test("may be long, though each guess may not", () => {
    expect(readGuesses("50 ".repeat(500), SETUPS.number).guesses).toHaveLength(500);
    expect(readGuesses(".".repeat(50_000), SETUPS.number).fault.refusal.reason).toBe("tooLong");
  });
});

test("a replay stops at a win, or at the last try", () => {
  const { rules } = presetSetup("number", "difficile");
  expect(replay("number", { rules, secret: 2, guesses: [1, 2, 3] }).guesses).toEqual([1, 2]);
  expect(replay("number", { rules, secret: 6, guesses: [1, 2, 3, 4, 5, 6] }).guesses).toHaveLength(5);
});

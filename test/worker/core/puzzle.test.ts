import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { codeFinder } from "../../../worker/core/games/mastermind/code-sets.ts";
import { pickGivenGuesses } from "../../../worker/core/games/mastermind/make-puzzle.ts";
import { startPuzzle, viewOf } from "../../../worker/core/play.ts";
import { readView } from "../../../worker/core/read-view.ts";
import { drawPuzzle } from "../../../worker/tokens/draw-puzzle.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";

/** Written apart from the game's scorer: it counts the colours in common, where that one pairs pegs. */
function fits(code, { guess, black, white }) {
  let placed = 0;
  for (let slot = 0; slot < 4; slot++) if (guess[slot] === code[slot]) placed++;
  if (placed !== black) return false;
  let common = 0;
  for (const colour of "JOCRVB") common += Math.min(copies(colour, guess), copies(colour, code));
  return common === black + white;
}

function copies(colour, pegs) {
  let count = 0;
  for (let slot = 0; slot < 4; slot++) if (pegs[slot] === colour) count++;
  return count;
}

const codesOf = (palette) =>
  [1, 2, 3, 4].reduce((starts) => starts.flatMap((start) => [...palette].map((peg) => start + peg)), [""]);

const seeded = (seed) => async (step) => createHash("sha256").update(`${seed} ${step}`).digest();

describe.each([
  ["nsi", "JOCRV"],
  ["classique", "JOCRVB"],
])("the puzzles of %s", (preset, palette) => {
  const setup = setupOf("mastermind", preset);
  const codes = codesOf(palette);

  test("have one solution, and more without any one of their rows, over 1,000 seeds", async () => {
    const sizes = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      const puzzle = await drawPuzzle(setup, seeded(seed));
      const { history, given, rules, status } = viewOf(puzzle, "token");
      const misfits = codes.map((code) => ({ code, rows: history.filter((row) => !fits(code, row)) }));
      const solutions = misfits.filter(({ rows }) => rows.length === 0).map(({ code }) => code);
      expect(solutions, `seed ${seed}`).toEqual([puzzle.secret]);
      // A row is needed when it alone rules out some other code.
      const needed = new Set(misfits.flatMap(({ rows }) => (rows.length === 1 ? rows : [])));
      expect([needed.size, history.length, rules.tries, status]).toEqual([
        given,
        given,
        given + 1,
        "playing",
      ]);
      expect(puzzle.guesses).not.toContain(puzzle.secret);
      sizes.add(given);
    }
    expect(sizes).toEqual(new Set([3, 4, 5]));
  });

  test("exist for every secret, so that none is less likely than another", async () => {
    const secrets = [];
    for (let rank = 0; rank < codes.length; rank++) {
      const bytesAt = async (step) => (step === 0 ? Uint8Array.of(rank >> 8, rank) : seeded(rank)(step));
      secrets.push((await drawPuzzle(setup, bytesAt)).secret);
    }
    expect(secrets).toEqual(codes);
  });

  test("are worked out on sets that hold exactly the codes that fit a row", () => {
    const find = codeFinder(setup.rules);
    const numbered = allSecrets(setup);
    for (const guess of ["JJJJ", "VVVO", "OJOJ", "CRCV", "VRCO", palette.slice(-4)]) {
      for (let clue = 0; clue < 25; clue++) {
        const row = { guess, black: clue % 5, white: Math.floor(clue / 5) };
        const set = find(row);
        expect(numbered.filter((_, rank) => (set >> BigInt(rank)) & 1n)).toEqual(
          codes.filter((code) => fits(code, row)),
        );
      }
    }
  });
});

test("guesses that prove too little, or only by being the secret, make no puzzle", () => {
  const { rules } = setupOf("mastermind");
  expect(pickGivenGuesses(["JJJJ", "OOOO", "CCCC", "RRRR"], "JOCV", rules)).toBeUndefined();
  expect(pickGivenGuesses(["JJJJ", "OOOO", "JOCV"], "JOCV", rules)).toBeUndefined();
});

test("an offered guess that is the secret is passed over, and the others still make their puzzle", () => {
  const enough = ["RRCC", "VOOJ", "VRRR"];
  expect(pickGivenGuesses([...enough, "JRJC"], "JRJC", setupOf("mastermind").rules)).toEqual(enough);
});

test("a puzzle's view reads back, unless its count of given rows is damaged", () => {
  const view = viewOf(startPuzzle(setupOf("mastermind"), "JOCV", ["JJOO", "CRVV", "OJCV"]), "token");
  expect(readView(JSON.parse(JSON.stringify(view)))).toMatchObject({ given: 3, triesLeft: 1 });
  for (const given of [0, 2, 4, -1, 2.5, "3", null]) expect(readView({ ...view, given })).toBeUndefined();
  expect(readView({ ...view, history: view.history.slice(1) })).toBeUndefined();
});

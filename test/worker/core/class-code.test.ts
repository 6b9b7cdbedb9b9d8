import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CLASS_ROUNDS,
  CODE_CHARACTERS,
  checkCharacterFor,
  readClassCode,
  roundScore,
} from "../../../worker/core/class-code.ts";
import { GAME_NAMES, gameNamed } from "../../../worker/core/games/registry.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import { startGame, viewOf } from "../../../worker/core/play.ts";
import { presetNamesOf } from "../../../worker/core/setup.ts";
import { anyJson } from "../../support/damage.ts";
import { setupOf } from "../../support/setups.ts";

const PRESETS = GAME_NAMES.flatMap((game) =>
  presetNamesOf(game).map((preset) => ({ game, preset, letter: gameNamed(game).classLetters[preset] })),
);
const checked = (start) => start + checkCharacterFor(start);

test("codes hold no vowel and no two characters that look alike", () => {
  for (const alike of ["0OQ", "0OD", "1IL", "2Z", "5S", "6G", "8B", "UV"]) {
    expect([...alike].filter((character) => CODE_CHARACTERS.includes(character)).length).toBeLessThan(2);
  }
  expect(CODE_CHARACTERS).not.toMatch(/[AEIOUY]/);
});

test.each(PRESETS)("a code says by itself that it is for $game $preset", ({ game, preset, letter }) => {
  const { rules } = setupOf(game, preset);
  const classCode = checked(`${letter}2345`);
  expect(readClassCode(classCode).value).toEqual({
    classCode,
    setup: { game, rules: { ...rules, tries: rules.tries ?? 12 } },
  });
  expect(gameNamed(game).countSecrets(rules)).toBeGreaterThanOrEqual(CLASS_ROUNDS);
});

test("every slip of one character and every swap of two neighbours is refused, in 100 codes", () => {
  const drawn = fc.string({ unit: fc.constantFrom(...CODE_CHARACTERS), minLength: 4, maxLength: 4 });
  const [middles] = fc.sample(fc.uniqueArray(drawn, { minLength: 100, maxLength: 100 }), 1);
  const codes = middles.map((middle, rank) => checked(PRESETS[rank % PRESETS.length].letter + middle));
  const keys = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const slipsOf = (code) =>
    [...code, ""].flatMap((character, at) => {
      const [before, after] = [code.slice(0, at), code.slice(at + 1)];
      return [
        ...keys.map((key) => before + key + after),
        ...keys.map((key) => before + key + character + after),
        before + after,
        before + after.slice(0, 1) + character + after.slice(1),
      ].filter((slip) => slip !== code);
    });
  expect(codes.filter((code) => readClassCode(code).ok)).toHaveLength(100);
  const slips = codes.flatMap(slipsOf);
  expect(slips.length).toBeGreaterThan(100 * 6 * 35);
  expect(slips.filter((slip) => readClassCode(slip).ok)).toEqual([]);
});

test.each([
  "k7p4qx",
  " K7P 4QX\n",
  "k7p-4qx",
  "K7 – P4\u00a0QX",
  "« K7P4QX » !",
  "K7P4QX.",
  "\u200eK7P\u00ad4Q\u200bX",
  "Ｋ７Ｐ４ＱＸ",
  "mystere.example/k7p4qx",
  "http://192.168.1.20:8787/K7P4QX?lang=en",
  "https://mystere.example/play?classCode=K7P4QX&lang=en",
])("%j is the code K7P4QX", (typed) => {
  expect(readClassCode(typed).value).toEqual({ classCode: "K7P4QX", setup: setupOf("mastermind", "nsi") });
});

test.each([
  [" - ", /^Tapez le code/, /^Type the class code/],
  ["K7P4Q", /a 6 caractères.*en a 5/, /6 characters, not 5/],
  ["K7P4QXX", /en a 7/, /not 7/],
  ["k7p4ox", /jamais «\sO\s»/, /never holds “O”/],
  ["K7P4Q😀", /jamais «\s😀\s»/, /never holds “😀”/],
  ["k74pqx", /K74PQX.*inversés/, /K74PQX.*swapped/],
  [checked("27P4Q"), /n’est pas un code de classe/, /is not a class code/],
  ["K".repeat(201), /trop long/, /too long/],
  [234567, /un texte.*234567/, /text.*234567/],
])("%j is refused with its cause, in both languages", (typed, french, english) => {
  const { error } = readClassCode(typed);
  expect(sentenceFor(error, "fr")).toMatch(french);
  expect(sentenceFor(error, "en")).toMatch(english);
});

test("any input gives a code that reads back as itself, or a worded refusal", () => {
  const nearly = fc
    .tuple(fc.nat(6), fc.string({ unit: fc.constantFrom(..."Kk7 -./:é\u200b\ud800«"), maxLength: 3 }))
    .map(([at, noise]) => "K7P4QX".slice(0, at) + noise + "K7P4QX".slice(at));
  fc.assert(
    fc.property(fc.oneof(nearly, anyJson), (input) => {
      const read = readClassCode(input);
      if (read.ok) expect(readClassCode(read.value.classCode)).toEqual(read);
      else expect(sentenceFor(read.error, "fr")).toMatch(/^(?!.*(undefined|\[object)).{10,200}$/s);
    }),
  );
});

test("a round scores its tries, and the limit plus one when it is lost or given up", () => {
  const game = startGame(setupOf("number", "normal"), 7);
  const scoreAfter = (guesses, gaveUp = false) => roundScore(viewOf({ ...game, guesses, gaveUp }, "token"));
  expect(scoreAfter([7])).toBe(1);
  expect(scoreAfter([1, 2, 3, 4, 7])).toBe(5);
  expect(scoreAfter([1, 2, 3, 4, 5])).toBe(6);
  expect(scoreAfter([1], true)).toBe(6);
});

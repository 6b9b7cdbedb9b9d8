import { expect, test } from "vitest";
import { presetOf, readSetup } from "../../../worker/core/setup.ts";
import { setupOf } from "../../support/setups.ts";

test.each([
  ["number", "facile", { min: 1, max: 19, tries: 10, hotCold: false }],
  ["number", "normal", { min: 1, max: 49, tries: 5, hotCold: false }],
  ["number", "difficile", { min: 1, max: 99, tries: 5, hotCold: false }],
  ["number", "impossible", { min: 1, max: 999, tries: 1, hotCold: false }],
  ["number", undefined, { min: 1, max: 100, tries: null, hotCold: false }],
  ["mastermind", undefined, { pegs: 4, colors: 5, tries: 12, repeats: true }],
  ["mastermind", "classique", { pegs: 4, colors: 6, tries: 10, repeats: true }],
  ["MasterMind", "SUPER", { pegs: 5, colors: 8, tries: 12, repeats: true }],
])("%s has the preset %s", (game, preset, rules) => {
  expect(setupOf(game, preset).rules).toEqual(rules);
});

test("rules that equal a preset are that preset", () => {
  expect(presetOf(setupOf("number", "normal", { tries: 5, max: 99 }))).toBe("difficile");
  expect(presetOf(setupOf("number", "normal", { max: 98 }))).toBeUndefined();
});

test.each([
  [{ game: "constructor" }, "unknownGame", "game"],
  [{ game: "number", preset: "toString" }, "unknownPreset", "preset"],
  [{ game: "number", rules: { pegs: 4 } }, "unknownRule", "pegs"],
  [{ game: "number", rules: JSON.parse('{"__proto__": 4}') }, "unknownRule", "__proto__"],
  [{ game: "number", rules: { max: 1 } }, "emptyRange", "max"],
  [{ game: "number", rules: { max: 1e9 + 1 } }, "outOfRange", "max"],
  [{ game: "number", rules: { max: null } }, "outOfRange", "max"],
  [{ game: "number", rules: { max: "50" } }, "quotedValue", "max"],
  [{ game: "number", rules: { tries: 0 } }, "outOfRange", "tries"],
  [{ game: "number", rules: { hotCold: 1 } }, "notChoice", "hotCold"],
  [{ game: "mastermind", rules: { pegs: 7 } }, "outOfRange", "pegs"],
  [{ game: "mastermind", rules: { colors: 3, repeats: false } }, "tooFewColours", "colors"],
])("%j is refused as %s", (request, reason, field) => {
  expect(readSetup(request).error).toMatchObject({ reason, field });
});

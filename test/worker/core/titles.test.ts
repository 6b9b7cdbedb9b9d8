import { expect, test } from "vitest";
import { readAddress } from "../../../worker/core/address.ts";
import { subtitleOf, titleOf } from "../../../worker/core/titles.ts";
import { setupOf } from "../../support/setups.ts";

const targetAt = (query) => readAddress(query, "2026-12-25").target;

test.each([
  ["game=number&preset=facile", "Facile", "Easy"],
  ["game=number&daily=today", "Jeu du jour", "Daily game"],
  ["game=mastermind&mode=reverse", "L’ordinateur devine (Découverte)", "The computer guesses (Discovery)"],
  ["mode=puzzle", "Énigme (Découverte)", "Puzzle (Discovery)"],
  ["mode=puzzle&daily=today", "Énigme du jour", "Daily puzzle"],
  ["mode=puzzle&daily=2026-12-25", "Énigme du 25 décembre", "Daily puzzle, 25 December"],
  ["mode=puzzle&preset=classique&daily=today", "Énigme du jour (Classique)", "Daily puzzle (Classic)"],
  ["game=number&daily=2025-12-01", "Jeu du 1er décembre 2025", "Daily game, 1 December 2025"],
  ["classCode=k7p4qx", "Classe K7P4QX", "Class K7P4QX"],
])("%s is called « %s »", (query, french, english) => {
  const target = targetAt(query);
  expect(["fr", "en"].map((lang) => subtitleOf(target, target.setup, lang, "2026-12-25"))).toEqual([
    french,
    english,
  ]);
});

test("a round says which it is", () => {
  const round = { ...targetAt("classCode=K7P4QX"), kind: "round", round: 2 };
  expect(titleOf(round, round.setup, "fr")).toBe("Code mystère, Classe K7P4QX, manche 2/5");
  expect(titleOf(round, round.setup, "en")).toBe("Mystery Code, Class K7P4QX, round 2/5");
});

test("a puzzle keeps its preset's name, though it is played with fewer tries", () => {
  expect(subtitleOf(targetAt("mode=puzzle"), setupOf("mastermind", "nsi", { tries: 4 }), "fr")).toBe(
    "Énigme (Découverte)",
  );
});

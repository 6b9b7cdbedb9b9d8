import { expect, test } from "vitest";
import { modeOf } from "../../../web/table/modes.ts";
import { LESSON } from "../../../worker/core/address.ts";
import { roundsOf } from "../../../worker/core/rounds.ts";
import { TARGETS } from "./tabs.ts";

const round = { ...TARGETS.rounds, kind: "round", round: 1 };

// biome-ignore format: it is a table.
const COLUMNS = ["hasHints", "hasWarning", "mayGiveUp", "hasReview", "mayShare", "mayRestart", "isCounted", "isDaily", "isShared", "isDemon"];

// biome-ignore format: it is a table.
test.each([
  ["an ordinary game",       TARGETS.ordinary,    true,  [true,  true,  true,  true,  true,  true,  true,  false, false, false]],
  ["a daily",                TARGETS.daily,       true,  [true,  true,  false, true,  true,  true,  true,  true,  true,  false]],
  ["a challenge",            TARGETS.challenge,   true,  [true,  true,  false, true,  true,  true,  true,  false, true,  false]],
  ["a round",                round,               true,  [false, false, false, true,  false, false, false, false, true,  false]],
  ["the Démon",              TARGETS.demon,       true,  [true,  true,  true,  false, true,  true,  true,  false, false, true ]],
  ["a round of the lesson",  roundsOf(LESSON)[0], true,  [false, false, false, false, false, false, false, false, true,  true ]],
  ["a puzzle",               TARGETS.puzzle,      true,  [true,  false, true,  false, true,  true,  true,  false, false, false]],
  ["a daily puzzle",         TARGETS.dailyPuzzle, true,  [true,  false, false, false, true,  true,  true,  true,  true,  false]],
  ["a game with no coach",   TARGETS.ordinary,    false, [false, false, true,  true,  true,  true,  true,  false, false, false]],
  ["a puzzle with no coach", TARGETS.puzzle,      false, [false, false, true,  false, true,  true,  true,  false, false, false]],
])("what %s allows", (_name, target, hasCoach, cells) => {
  expect(modeOf(target, hasCoach)).toEqual(Object.fromEntries(COLUMNS.map((name, rank) => [name, cells[rank]])));
});

test("the coach is there unless a teacher turns it off", () => {
  expect(modeOf(TARGETS.ordinary).hasHints).toBe(true);
});

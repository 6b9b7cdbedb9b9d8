import { expect, test } from "vitest";
import { lesson } from "../../../web/games/mastermind/lesson.ts";
import { positionOf, possibleIn } from "../solver/positions.ts";

test("the lesson's rows get the clues that its sentences describe, and its riddle has one answer", () => {
  const { rules, secret, steps, riddle } = lesson();
  const setup = { game: "mastermind", rules };
  const { history } = positionOf(
    setup,
    secret,
    steps.map(({ guess }) => guess),
  );
  expect(history.map(({ black, white }) => `${black}${white}`)).toEqual(["10", "01", "11", "11"]);
  expect(possibleIn(positionOf(setup, riddle.secret, riddle.guesses))).toEqual([riddle.secret]);
});

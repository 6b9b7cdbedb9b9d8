import fc from "fast-check";
import { expect, test } from "vitest";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { startGame, statusOf, viewOf } from "../../../worker/core/play.ts";
import { readView } from "../../../worker/core/read-view.ts";
import { anySetupWithSecret, setupOf } from "../../support/setups.ts";

const wrong = (times) => Array(times).fill("JJJJ");
const after = (guesses, rules?) => ({ ...startGame(setupOf("mastermind", "nsi", rules), "JOCR"), guesses });

test("12 tries are 12 guesses, and a right one on the last try wins", () => {
  expect(statusOf(after(wrong(11)))).toBe("playing");
  expect(statusOf(after(wrong(12)))).toBe("lost");
  expect(statusOf(after([...wrong(11), "JOCR"]))).toBe("won");
});

test("a game with no limit is lost after 1,000 guesses", () => {
  expect(statusOf(after(wrong(999), { tries: null }))).toBe("playing");
  expect(statusOf(after(wrong(1000), { tries: null }))).toBe("lost");
});

test("the view holds the secret only once the game is over", () => {
  expect(JSON.stringify({ ...viewOf(after(wrong(1)), "token"), palette: "" })).not.toContain("JOCR");
  expect(viewOf({ ...after(wrong(1)), gaveUp: true }, "token")).toMatchObject({
    status: "lost",
    gaveUp: true,
    secret: "JOCR",
    triesLeft: 11,
  });
});

test("every secret has its own number, can be typed, and gives a view that reads back", () => {
  fc.assert(
    fc.property(anySetupWithSecret, ({ setup, index, secret }) => {
      const game = gameNamed(setup.game);
      expect(game.indexOfSecret(secret, setup.rules)).toBe(index);
      expect(game.readGuess(String(secret), setup.rules).value).toBe(secret);
      const view = viewOf({ ...startGame(setup, secret), guesses: [secret] }, "token");
      expect(readView(JSON.parse(JSON.stringify(view)))).toEqual(view);
    }),
  );
});

import { expect, test } from "vitest";
import { expectProblem, guess, peek, post, send, start } from "../../support/worker-client.ts";

test("a new game is a view with no secret, open to any site and never cached", async () => {
  const { status, headers, body } = await post("games", { game: "number", preset: "difficile" });
  expect([status, headers.get("Access-Control-Allow-Origin"), headers.get("Cache-Control")]).toEqual([
    201,
    "*",
    "no-store",
  ]);
  expect(body).toEqual({
    token: expect.any(String),
    game: "number",
    rules: { min: 1, max: 99, tries: 5, hotCold: false },
    status: "playing",
    triesLeft: 5,
    history: [],
    bounds: { low: 0, high: 100 },
    prompt: "(1/5) 0 < ? < 100 :",
  });
});

test.each(["number", "mastermind"])("the right guess wins %s on the last try, and ends it", async (game) => {
  const view = await start({ game, rules: { tries: 1 } });
  const secret = await peek(view);
  const end = await guess(view, secret);
  expect(end).toMatchObject({ status: "won", secret, triesLeft: 0 });
  expectProblem(await post("guess", { token: end.token, guess: "nonsense" }), 409, "game_over");
  expectProblem(await post("give-up", { token: end.token }), 409, "game_over");
});

test("an unreadable guess costs nothing, and one out of bounds costs a try", async () => {
  const view = await start({ game: "number", preset: "difficile" });
  for (const typed of ["abc", "", "5.5", null]) {
    const problem = expectProblem(
      await post("guess", { token: view.token, guess: typed }),
      422,
      "invalid_guess",
    );
    expect(problem.field).toBe("guess");
  }
  expect(await guess(view, "-3")).toMatchObject({
    triesLeft: 4,
    history: [{ guess: -3, outOfBounds: true }],
  });
});

test("a guess can be sent again safely", async () => {
  const view = await start({ game: "mastermind", preset: "super" });
  expect(await guess(view, "JJOOC")).toEqual(await guess(view, [1, 1, 2, 2, 3]));
});

test("the presets are listed with their default", async () => {
  const { body } = await send("/api/presets");
  expect(body.mastermind).toMatchObject({ default: "nsi", presets: { super: { pegs: 5 } } });
  expect(Object.keys(body.number.presets)).toEqual([
    "facile",
    "normal",
    "difficile",
    "impossible",
    "classique",
  ]);
});

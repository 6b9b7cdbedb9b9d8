import { decodeJwt } from "jose";
import { describe, expect, test } from "vitest";
import frozen from "../../frozen/puzzles-v1.json";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { setupOf } from "../../support/setups.ts";
import { expectProblem, guess, peek, post, send, start } from "../../support/worker-client.ts";

const PUZZLE = { game: "mastermind", puzzle: true };
const ROTATED = `${OTHER_KEY},${TEST_KEY}`;

test.each(["nsi", "classique"])("a %s puzzle is an ordinary view with one try left", async (preset) => {
  const { status, body } = await post("games", { ...PUZZLE, preset });
  const { given } = body;
  expect([status, [3, 4, 5].includes(given)]).toEqual([201, true]);
  expect(body).toEqual({
    token: expect.any(String),
    game: "mastermind",
    rules: { ...setupOf("mastermind", preset).rules, tries: given + 1 },
    status: "playing",
    triesLeft: 1,
    history: Array(given).fill({
      guess: expect.any(String),
      black: expect.any(Number),
      white: expect.any(Number),
    }),
    palette: expect.any(String),
    given,
  });
});

test("the one try wins or loses, and input that cannot be read does not use it", async () => {
  const view = await start(PUZZLE);
  const secret = await peek(view);
  const { given, history } = view;
  expectProblem(await post("guess", { token: view.token, guess: "JJ" }), 422, "invalid_guess");
  expect(await guess(view, secret)).toMatchObject({
    status: "won",
    given,
    history: [...history, { guess: secret, black: 4 }],
  });
  const lost = await guess(view, history[0].guess);
  expect(lost).toMatchObject({ status: "lost", given, triesLeft: 0, secret });
  expectProblem(await post("guess", { token: lost.token, guess: secret }), 409, "game_over");
});

test("its token stays at version 1, and only a puzzle's has the claim `given`", async () => {
  const view = await start(PUZZLE);
  expect(decodeJwt(view.token)).toMatchObject({ v: 1, given: view.given });
  const ordinary = await start({ ...PUZZLE, puzzle: false });
  expect(ordinary.history).toEqual([]);
  expect(ordinary).not.toHaveProperty("given");
  expect(decodeJwt(ordinary.token)).not.toHaveProperty("given");
});

test("each request draws another puzzle", async () => {
  const views = await Promise.all([1, 2, 3].map(() => start(PUZZLE)));
  expect(new Set(views.map(({ history }) => JSON.stringify(history))).size).toBe(3);
});

test("a preset's rules, written out in any order, are that preset", async () => {
  const daily = { ...PUZZLE, daily: "2026-01-01" };
  const spelt = await start({ ...daily, rules: { repeats: true, tries: 10, colors: 6, pegs: 4 } });
  expect(spelt.given).toBeGreaterThan(0);
  expect(spelt.history).toEqual((await start({ ...daily, preset: "classique" })).history);
});

test.each([
  { game: "number" },
  { game: "number", preset: "classique", daily: "2026-01-01" },
  { preset: "super" },
  { rules: { tries: 5 } },
  { rules: { repeats: false } },
])("there is no puzzle with %j", async (request) => {
  expect(expectProblem(await post("games", { ...PUZZLE, ...request }), 422, "invalid_rules")).toMatchObject({
    field: "puzzle",
    detail: expect.stringMatching(/pas d’énigme.*nsi, classique/),
  });
});

test.each(["true", 1, null])("puzzle: %j is refused with its cause", async (puzzle) => {
  const problem = expectProblem(await post("games", { ...PUZZLE, puzzle }), 400, "invalid_request");
  expect(problem.detail).toMatch(/puzzle.*true ou false/);
});

test("a puzzle's link unfurls as one", async () => {
  const { text } = await send("/play?mode=puzzle&daily=today");
  expect(text).toContain("<title>Code mystère, Énigme du jour</title>");
  expect(text).toMatch(/og:description" content="[^"]*un seul essai/);
  const { body } = await send(/json\+oembed" href="[^"]+(\/oembed[^"]+)"/.exec(text)[1]);
  expect(body.html).toContain("/embed?game=mastermind&amp;preset=nsi&amp;mode=puzzle&amp;daily=today");
});

test.each(frozen.games)("a frozen puzzle's token still opens, whole", async ({ view, secret }) => {
  const { history, rules, given, status } = await guess(view, secret, ROTATED);
  expect([history.slice(0, -1), rules, given, status]).toEqual([view.history, view.rules, view.given, "won"]);
});

describe("the daily puzzle", () => {
  test.each(frozen.dailies)(
    "of $request.daily keeps its rows and its secret, also after a key is prepended",
    async ({ request, history, secret }) => {
      for (const keys of [undefined, ROTATED]) {
        const view = await start(request, keys);
        expect([view.history, await peek(view, keys)]).toEqual([history, secret]);
      }
      expect((await start(request, OTHER_KEY)).history).not.toEqual(history);
    },
  );

  test("changes every day, and is a stranger to that day's ordinary code", async () => {
    const rows = new Set();
    let samePegs = 0;
    for (let day = 1; day <= 31; day++) {
      const daily = `2026-01-${String(day).padStart(2, "0")}`;
      const view = await start({ ...PUZZLE, daily }, TEST_KEY);
      const secret = await peek(view, TEST_KEY);
      const ordinary = await peek(await start({ game: "mastermind", daily }, TEST_KEY), TEST_KEY);
      rows.add(JSON.stringify(view.history));
      samePegs += [...secret].filter((peg, slot) => peg === ordinary[slot]).length;
    }
    expect(rows.size).toBe(31);
    // Chance gives one peg in five, so 25 of these 124, give or take 4.5.
    expect(Math.abs(samePegs - 25)).toBeLessThan(14);
  });

  test.each(["2999-01-01", "today"])("does not exist for %s", async (daily) => {
    expectProblem(await post("games", { ...PUZZLE, daily }), 422, "invalid_date");
  });
});

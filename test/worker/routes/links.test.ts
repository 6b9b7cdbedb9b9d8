import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { challengeLabel } from "../../../worker/core/titles.ts";
import frozen from "../../frozen/links-v1.json";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { anySetupWithSecret } from "../../support/setups.ts";
import { expectProblem, ORIGIN, peek, post, start } from "../../support/worker-client.ts";

const make = async (body) => (await post("challenges", body)).body;
const ROTATED = `${OTHER_KEY},${TEST_KEY}`;

describe("a challenge", () => {
  test("fixes any rules and any secret, in a link that fits a QR code", async () => {
    await fc.assert(
      fc.asyncProperty(anySetupWithSecret, async ({ setup, secret }) => {
        const { challenge, url } = await make({ ...setup, secret });
        expect(url).toBe(`${ORIGIN}/play?challenge=${challenge}`);
        expect(challenge.length).toBeLessThanOrEqual(220);
        expect(challenge).toMatch(/^([\w-]+\.){3}[\w-]+[AQgw]$/);
        const view = await start({ challenge });
        expect([view.rules, await peek(view)]).toEqual([setup.rules, secret]);
      }),
      { numRuns: 40 },
    );
  });

  test("has a length that does not depend on its secret", async () => {
    const rules = { min: -1e9, max: 1e9 };
    const made = await Promise.all(
      [0, -1e9, undefined].map((secret) => make({ game: "number", rules, secret })),
    );
    expect(new Set(made.map(({ challenge }) => challenge.length)).size).toBe(1);
  });

  test.each([
    ["number", 101],
    ["number", 0],
    ["number", null],
    ["mastermind", "JJOB"],
  ])("for %s cannot have the secret %j", async (game, secret) => {
    expect(expectProblem(await post("challenges", { game, secret }), 422, "invalid_secret").field).toBe(
      "secret",
    );
  });

  test("is not a token, a token is not a challenge, and its rules cannot be overridden", async () => {
    const { challenge } = await make({ game: "number" });
    const { token } = await start({ game: "number" });
    expectProblem(await post("guess", { token: challenge, guess: 1 }), 400, "invalid_token");
    expectProblem(await post("games", { challenge: token }), 400, "invalid_challenge");
    expectProblem(await post("games", { challenge, rules: { tries: 99 } }), 400, "invalid_request");
  });

  test.each(frozen.challenges)("frozen as $label opens for as long as its key is listed", async (sample) => {
    const { challenge, label, rules, secret } = sample;
    const view = await start({ challenge }, ROTATED);
    expect([view.rules, await peek(view, ROTATED), challengeLabel(challenge)]).toEqual([
      rules,
      secret,
      label,
    ]);
    expectProblem(await post("games", { challenge }, OTHER_KEY), 400, "invalid_challenge");
  });
});

describe("the daily game", () => {
  afterEach(() => vi.useRealTimers());

  test.each(frozen.dailies)(
    "of $request.daily keeps its secret, also after a key is prepended",
    async ({ request, secret }) => {
      expect(await peek(await start(request))).toBe(secret);
      expect(await peek(await start(request, ROTATED), ROTATED)).toBe(secret);
    },
  );

  test("changes with the date and with each rule", async () => {
    const variants = [{}, { tries: 5 }, { hotCold: true }].flatMap((rules) =>
      ["2025-01-01", "2025-01-02"].map((daily) => ({ game: "number", rules: { max: 1e9, ...rules }, daily })),
    );
    const secrets = await Promise.all(variants.map(async (request) => peek(await start(request))));
    expect(new Set(secrets).size).toBe(6);
  });

  test("opens when its day begins at UTC+14, and not before", async () => {
    const ask = () => post("games", { game: "number", daily: "2026-12-26" }, TEST_KEY);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-12-25T09:59:59Z") });
    expectProblem(await ask(), 422, "invalid_date");
    vi.setSystemTime(Date.parse("2026-12-25T10:00:00Z"));
    expect((await ask()).status).toBe(201);
  });

  test.each(["2026-02-30", "25/12/2026", "", null, 20261225])("%j is not a date", async (daily) => {
    expectProblem(await post("games", { game: "number", daily }), 422, "invalid_date");
  });
});

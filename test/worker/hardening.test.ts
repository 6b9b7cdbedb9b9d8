import { env } from "cloudflare:workers";
import fc from "fast-check";
import { base64url } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { app } from "../../worker/app.ts";
import { startGame } from "../../worker/core/play.ts";
import { makeToken } from "../../worker/tokens/game-token.ts";
import { keyringOf } from "../../worker/tokens/keys.ts";
import links from "../frozen/links-v1.json";
import tokens from "../frozen/tokens-v1.json";
import { anyJson, damaged } from "../support/damage.ts";
import { TEST_KEY } from "../support/keys.ts";
import { setupOf } from "../support/setups.ts";
import { expectProblem, ORIGIN, peek, post, send } from "../support/worker-client.ts";

const { token } = tokens[0].view;
const { challenge } = links.challenges[0];

// Naming the key calls the app directly, which is many times quicker than going through the runtime's routing.
const KINDS = {
  token: [token, "invalid_token", (text) => post("give-up", { token: text }, TEST_KEY)],
  challenge: [challenge, "invalid_challenge", (text) => post("games", { challenge: text }, TEST_KEY)],
};

test.each([
  ["games", { game: "number", preset: "facile", rules: { max: 30, hotCold: true }, daily: "2025-01-01" }],
  ["games", { challenge }],
  ["games", { game: "mastermind", preset: "classique", puzzle: true, daily: "2025-01-01" }],
  ["games", { classCode: "K7P4QX", round: 2 }],
  ["classes", { game: "number", preset: "facile" }],
  ["guess", { token, guess: 60 }],
  ["guess", { token: tokens[1].view.token, guess: ["J", "J", "O", "V"] }],
  ["challenges", { game: "mastermind", rules: { pegs: 4, repeats: false }, secret: "JOCV" }],
])("no damage to a request to /api/%s gives a 500", async (route, sound) => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged(sound), anyJson), async (body) => {
      expect((await post(route, body, TEST_KEY)).status).toBeLessThan(500);
    }),
  );
});

test("no address gives a 500", async () => {
  const path = fc.constantFrom(
    "/play?challenge=",
    "/embed?game=",
    "/play?classCode=",
    "/K7P",
    "/oembed?url=",
    `/oembed?url=${ORIGIN}/play?`,
    "/api/",
    "/",
  );
  await fc.assert(
    fc.asyncProperty(
      path,
      fc.string({ unit: fc.constantFrom(..."%E9a.=&/?#\ud800") }),
      async (start, rest) => {
        expect((await send(start + rest, {}, TEST_KEY)).status).toBeLessThan(500);
      },
    ),
  );
});

test.each(Object.keys(KINDS))("no changed character gives a %s with another meaning", async (kind) => {
  const [sound, code, open] = KINDS[kind];
  const meaningOf = async ({ body }) => ({
    ...body,
    token: "",
    secret: body.secret ?? (await peek(body, TEST_KEY)),
  });
  const meaning = await meaningOf(await open(sound));
  const character = fc.constantFrom("", ..."AQRgw09-_.=+/ \né");
  // The last character has spare bits, so it is where other spellings hide.
  const place = fc.oneof(fc.nat(sound.length - 1), fc.constant(sound.length - 1));
  await fc.assert(
    fc.asyncProperty(place, character, fc.nat(1), async (at, inserted, removed) => {
      const reply = await open(sound.slice(0, at) + inserted + sound.slice(at + removed));
      if (reply.status < 300) expect(await meaningOf(reply)).toEqual(meaning);
      else expectProblem(reply, 400, code);
    }),
    { numRuns: 1000 },
  );
});

test.each(Object.keys(KINDS))("no other header on a %s is accepted or gives a 500", async (kind) => {
  const [sound, code, open] = KINDS[kind];
  const [header, ...rest] = sound.split(".");
  const parsed = JSON.parse(new TextDecoder().decode(base64url.decode(header)));
  const extra = fc.dictionary(
    fc.constantFrom("alg", "enc", "zip", "crit", "b64", "kid", "epk"),
    fc.oneof(anyJson, fc.constantFrom("DEF", ["b64"], false)),
  );
  await fc.assert(
    fc.asyncProperty(extra, async (fields) => {
      const changed = base64url.encode(JSON.stringify({ ...parsed, ...fields }));
      fc.pre(changed !== header);
      expectProblem(await open([changed, ...rest].join(".")), 400, code);
    }),
  );
});

test("deep nesting is refused like any other wrong value", async () => {
  const deep = "[".repeat(15_000) + "]".repeat(15_000);
  const postRaw = (route, body) => send(`/api/${route}`, { method: "POST", body });
  expectProblem(await postRaw("games", deep), 400, "invalid_request");
  expectProblem(await postRaw("games", `{"game":${deep}}`), 400, "invalid_request");
  expectProblem(await postRaw("games", `{"game":"number","rules":{"max":${deep}}}`), 422, "invalid_rules");
  expectProblem(
    await postRaw("guess", `{"token":"${tokens[1].view.token}","guess":${deep}}`),
    422,
    "invalid_guess",
  );
});

test("of a 100 MB body with no length, about 1 MB is read", async () => {
  let offered = 0;
  const body = new ReadableStream({
    pull(controller) {
      offered += 65_536;
      controller.enqueue(new Uint8Array(65_536));
      if (offered >= 100e6) controller.close();
    },
  });
  expectProblem(await send("/api/guess", { method: "POST", body }, TEST_KEY), 413, "body_too_large");
  expect(offered).toBeLessThan(1.3e6);
});

test("the longest legal game fits in a request", async () => {
  const longest = -999_999_999_999;
  const setup = setupOf("number", undefined, { min: -1e9, max: 1e9, tries: 1000, hotCold: true });
  const state = { ...startGame(setup, 0), guesses: Array(999).fill(longest) };
  const last = await post("guess", {
    token: await makeToken({ state }, await keyringOf(TEST_KEY)),
    guess: longest,
  });
  expect([last.body.status, last.body.history.length]).toEqual(["lost", 1000]);
  expectProblem(await post("guess", { token: last.body.token, guess: longest }), 409, "game_over");
});

test("an unexpected error is one structured line with no token or key, and a plain 500", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const ASSETS = { fetch: () => Promise.reject(new TypeError(`Cannot read ${token}\n    at ${TEST_KEY}`)) };
  const response = await app.fetch(new Request(`${ORIGIN}/play?challenge=${challenge}`), { ...env, ASSETS });
  expect([response.status, await response.json()]).toEqual([
    500,
    {
      title: "Internal Server Error",
      status: 500,
      code: "internal_error",
      detail: expect.stringContaining("imprévue"),
    },
  ]);
  const [[line], ...others] = logged.mock.calls;
  expect([others, JSON.parse(line)]).toMatchObject([
    [],
    { level: "error", route: "/play", error: "TypeError" },
  ]);
  for (const hidden of [token, challenge, TEST_KEY, "\n"]) expect(line).not.toContain(hidden);
});

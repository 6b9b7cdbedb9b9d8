import { base64url, decodeJwt, SignJWT } from "jose";
import { expect, test } from "vitest";
import { startGame } from "../../../worker/core/play.ts";
import { makeToken } from "../../../worker/tokens/game-token.ts";
import { keyringOf } from "../../../worker/tokens/keys.ts";
import frozen from "../../frozen/tokens-v1.json";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { setupOf } from "../../support/setups.ts";
import { expectProblem, guess, peek, post, start } from "../../support/worker-client.ts";

const encode = (value) => base64url.encode(JSON.stringify(value));
const expectRefused = async (token, keys?) =>
  expectProblem(await post("guess", { token, guess: 1 }, keys), 400, "invalid_token");

test("an unsigned, altered or cut token is refused", async () => {
  const { token } = await start({ game: "number" });
  const [header, claims, signature] = token.split(".");
  await expectRefused(`${encode({ alg: "none" })}.${claims}.`);
  await expectRefused(`${header}.${encode({ ...decodeJwt(token), guesses: [1] })}.${signature}`);
  await expectRefused(token.slice(0, -5));
  await expectRefused("");
});

test("another algorithm is refused, even with the right key", async () => {
  const claims = (await start({ game: "number" })).token.split(".")[1];
  const { signing } = (await keyringOf(TEST_KEY)).newest;
  const signedAs = async (alg) => {
    const body = `${encode({ alg })}.${claims}`;
    const signature = await crypto.subtle.sign("HMAC", signing, new TextEncoder().encode(body));
    return `${body}.${base64url.encode(new Uint8Array(signature))}`;
  };
  expect((await guess({ token: await signedAs("HS256") }, 0)).history).toHaveLength(1);
  await expectRefused(await signedAs("HS512"));
  await expectRefused(await signedAs("RS256"));
});

test("a token from a later format is refused", async () => {
  const claims = decodeJwt((await start({ game: "number" })).token);
  const { signing } = (await keyringOf(TEST_KEY)).newest;
  await expectRefused(
    await new SignJWT({ ...claims, v: 2 }).setProtectedHeader({ alg: "HS256" }).sign(signing),
  );
});

test("a token made with another key is refused", async () => {
  await expectRefused((await start({ game: "number" }, OTHER_KEY)).token);
});

test("after a key is prepended, a game goes on and moves wholly to the new key", async () => {
  const view = await start({ game: "number" });
  const next = await guess(view, 0, `${OTHER_KEY}, ${TEST_KEY}`);
  expect(await peek(next, OTHER_KEY)).toBe(await peek(view));
  await expectRefused(next.token, TEST_KEY);
});

test("a token's length and claims tell nothing of the secret", async () => {
  const setup = setupOf("number", undefined, { min: -1e9, max: 1e9 });
  const keyring = await keyringOf(TEST_KEY);
  const tokens = await Promise.all(
    [-1e9, 0, 987_654_321, 987_654_321].map((secret) =>
      makeToken({ state: startGame(setup, secret) }, keyring),
    ),
  );
  expect(new Set(tokens.map((token) => token.length)).size).toBe(1);
  expect(tokens[2]).not.toBe(tokens[3]);
  expect(JSON.stringify(decodeJwt(tokens[2]))).not.toContain("987654321");
});

test.each(frozen)("a frozen $view.game token still opens, whole", async ({ view, secret }) => {
  const { history, rules, status } = await guess(view, secret);
  expect({ history: history.slice(0, -1), rules, status }).toEqual({
    history: view.history,
    rules: view.rules,
    status: "won",
  });
});

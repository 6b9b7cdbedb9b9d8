import { env, exports } from "cloudflare:workers";
import { expect } from "vitest";
import { app } from "../../worker/app.ts";

export const ORIGIN = "https://mystere.test";

/** Calls the Worker as deployed or, given `keys`, the same app with other keys. */
export async function send(path, init = {}, keys?) {
  const request = new Request(ORIGIN + path, init);
  const response = await (keys === undefined
    ? exports.default.fetch(request)
    : app.fetch(request, { ...env, GAME_KEYS: keys }));
  const text = await response.text();
  const isJson = response.headers.get("Content-Type")?.includes("json");
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

export const post = (route, body, keys?) =>
  send(`/api/${route}`, { method: "POST", body: JSON.stringify(body) }, keys);
export const start = async (body, keys?) => (await post("games", body, keys)).body;
export const guess = async ({ token }, typed, keys?) =>
  (await post("guess", { token, guess: typed }, keys)).body;

/** A stateless server cannot retire a token, so giving up shows the secret of a game that goes on. */
export const peek = async ({ token }, keys?) => (await post("give-up", { token }, keys)).body.secret;

export function expectProblem(reply, status, code) {
  expect([reply.status, reply.body?.code]).toEqual([status, code]);
  expect(reply.headers.get("Content-Type")).toBe("application/problem+json");
  expect(reply.headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect(reply.body).toMatchObject({ status, title: expect.any(String), detail: expect.any(String) });
  return reply.body;
}

import { expect, test } from "vitest";
import { TEST_KEY } from "../../support/keys.ts";
import { expectProblem, post, send } from "../../support/worker-client.ts";

const postRaw = (body) => send("/api/games", { method: "POST", body });
const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (character) => character.charCodeAt(0)).buffer);

test.each([
  ["an empty body", "", /vide/],
  ["single quotes", "{'game': 'number'}", /guillemets doubles/],
  ["UTF-16", utf16('\ufeff{"game":"number"}'), /UTF-16/],
  ["UTF-16 with no mark", utf16('{"game":"number"}'), /UTF-16/],
  ["Latin-1", Uint8Array.of(34, 0xe9, 34), /pas en UTF-8/],
  ["a form", "game=number", /game=number.*pas du JSON/],
  ["a list", "[]", /objet JSON/],
  ["a missing field", "{}", /manque.*game/],
  ["a misspelt field", '{"jeu":"number"}', /jeu.*game, preset, rules/],
  ["a number for a name", '{"game":1}', /game.*texte/],
  ["a list for the rules", '{"game":"number","rules":[]}', /rules.*objet/],
])("%s is refused with its cause", async (_name, body, detail) => {
  expect(expectProblem(await postRaw(body), 400, "invalid_request").detail).toMatch(detail);
});

test("a missing guess is a bad request, checked before the token", async () => {
  expect(expectProblem(await post("guess", { token: "x" }), 400, "invalid_request").field).toBe("guess");
});

test.each([
  ["en-CA,en;q=0.9,fr;q=0.5", /is missing/],
  ["de, fr;q=0.2, EN;q=0.7", /is missing/],
  ["fr-CA,en;q=0.8", /Il manque/],
  ["en;q=0", /Il manque/],
  ["*", /Il manque/],
])("Accept-Language: %s chooses the language of an error", async (language, detail) => {
  const reply = await send("/api/games", {
    method: "POST",
    body: "{}",
    headers: { "Accept-Language": language },
  });
  expect(reply.body.detail).toMatch(detail);
});

test("a byte-order mark is allowed", async () => {
  expect((await postRaw('\ufeff{"game":"number"}\r\n')).status).toBe(201);
});

test("a refusal lists what is allowed, and quotes little of the input", async () => {
  const { detail } = expectProblem(await post("games", { game: "x".repeat(9000) }), 422, "invalid_rules");
  expect(detail).toContain("number, mastermind");
  expect(detail.length).toBeLessThan(150);
});

test.each([
  ["a length", (text) => text],
  ["no length", (text) => new Blob([text]).stream()],
])("32 KiB is the limit for a body with %s", async (_name, wrap) => {
  const padded = (size) => wrap('{"game":"number"}'.padEnd(size));
  expect((await postRaw(padded(32_768))).status).toBe(201);
  expectProblem(await postRaw(padded(32_769)), 413, "body_too_large");
});

test("other routes and methods say what exists", async () => {
  expect(expectProblem(await send("/api/nothing"), 404, "not_found").detail).toContain("POST /api/guess");
  const reply = await send("/api/guess");
  expectProblem(reply, 405, "method_not_allowed");
  expect(reply.headers.get("Allow")).toBe("POST");
});

test.each(["//api/games", "/games"])("a POST to %s gets the list of routes", async (path) => {
  const reply = await send(path, { method: "POST", body: "{}" });
  expect(expectProblem(reply, 404, "not_found").detail).toContain("POST /api/games");
});

test("a preflight allows Content-Type", async () => {
  const { status, headers } = await send("/api/guess", { method: "OPTIONS" });
  expect([status, headers.get("Access-Control-Allow-Origin")]).toEqual([204, "*"]);
  expect(headers.get("Access-Control-Allow-Headers")).toContain("Content-Type");
});

test.each(["", " , ", "short", `${TEST_KEY},short`])("GAME_KEYS=%j is not usable", async (keys) => {
  expectProblem(await send("/api/health", {}, keys), 503, "not_configured");
  expectProblem(await post("games", { game: "number" }, keys), 503, "not_configured");
});

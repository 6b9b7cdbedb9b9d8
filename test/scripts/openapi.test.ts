import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020";
import { expect, inject, test } from "vitest";
import { app } from "../../worker/app.ts";
import { postTo } from "../support/post-to.ts";

const origin = inject("origin");
const document = await (await fetch(`${origin}/api/openapi.json`)).json();

/** The document leaves room for later fields. Here a field that it does not describe is an error. */
const closed = JSON.parse(JSON.stringify(document), (_key, value) =>
  value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value,
);

function expectToFit(schema, value) {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile({
    ...schema,
    components: closed.components,
  });
  expect(validate(value) ? [] : validate.errors).toEqual([]);
}

async function checked(route, body) {
  const operation = closed.paths[`/api/${route}`][body ? "post" : "get"];
  const response = await fetch(
    `${origin}/api/${route}`,
    body && { method: "POST", body: JSON.stringify(body) },
  );
  const reply = await response.json();
  if (body && response.ok) expectToFit(operation.requestBody.content["application/json"].schema, body);
  expectToFit(
    operation.responses[response.status].content[response.headers.get("Content-Type")].schema,
    reply,
  );
  return reply;
}

test("the document is valid OpenAPI 3.1, and lists exactly the app's routes", async () => {
  const validator = new Validator();
  expect([await validator.validate(structuredClone(document)), validator.version]).toEqual([
    { valid: true },
    "3.1",
  ]);
  const documented = Object.entries(document.paths).map(([path, item]) => `${Object.keys(item)} ${path}`);
  const routes = app.routes.filter(({ path }) => /^\/api\/[a-z]/.test(path));
  expect(documented.sort()).toEqual(
    routes.map(({ method, path }) => `${method.toLowerCase()} ${path}`).sort(),
  );
});

test.each([
  [{ game: "number", rules: { hotCold: true, tries: null }, secret: 62 }, [50, "200", 62]],
  [{ game: "Mastermind", preset: "nsi", secret: ["J", "O", "C", "V"] }, ["JJOO", [1, 2, 3, 5]]],
])("real replies fit the document through a whole game: %j", async (request, guesses) => {
  let view = await checked("games", { challenge: (await checked("challenges", request)).challenge });
  expect((await checked("give-up", { token: view.token })).gaveUp).toBe(true);
  for (const guess of guesses) view = await checked("guess", { token: view.token, guess });
  expect((await checked("guess", { token: view.token, guess: 1 })).code).toBe("game_over");
});

test("a puzzle and a class's round fit it", async () => {
  const puzzle = await checked("games", { game: "mastermind", puzzle: true, daily: "2025-01-01" });
  expect((await checked("guess", { token: puzzle.token, guess: "JJOO" })).given).toBeGreaterThan(0);
  const { code } = await checked("classes", { game: "number", preset: "facile" });
  expect((await checked("games", { classCode: code, round: 5 })).rules.max).toBe(19);
  expect((await checked("classes", { game: "chess" })).code).toBe("invalid_rules");
});

test("the other routes and the errors fit it too", async () => {
  for (const route of ["presets", "health"]) await checked(route);
  const { token } = await checked("games", { game: "number", daily: "2025-01-01" });
  const problems = await Promise.all([
    checked("games", { jeu: "number" }),
    checked("games", { game: "chess" }),
    checked("games", { game: "number", daily: "demain" }),
    checked("games", { challenge: "x" }),
    checked("games", { classCode: "K7P4QW", round: 1 }),
    checked("guess", { token, guess: "abc" }),
    checked("give-up", { token: "x" }),
    checked("challenges", { game: "number", secret: 0 }),
  ]);
  expect(new Set(problems.map(({ code }) => code)).size).toBe(problems.length);
});

test("a body that the server refuses for its shape does not fit the document either", async () => {
  const { schema } = document.paths["/api/games"].post.requestBody.content["application/json"];
  const fits = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  for (const body of [
    {},
    { game: 1 },
    { game: "number", niveau: 1 },
    { game: "number", challenge: "x" },
    { game: "number", rules: { tries: 0 } },
    { game: "mastermind", puzzle: "true" },
    { classCode: "K7P4QX" },
    { classCode: "K7P4QX", round: 6 },
  ]) {
    expect([fits(body), (await postTo(origin, "games", body)).status >= 400]).toEqual([false, true]);
  }
});

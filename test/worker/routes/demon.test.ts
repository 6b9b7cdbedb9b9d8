import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import frozen from "../../frozen/demon-v1.json";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { expectProblem, guess, ORIGIN, peek, post, send, start } from "../../support/worker-client.ts";

const DEMON = { game: "number", demon: true };

test("it is an ordinary view that says `demon`, and halving ends it in 7", async () => {
  let view = await start(DEMON);
  expect(view).toEqual({ ...(await start({ game: "number" })), token: expect.any(String), demon: true });
  while (view.status === "playing") view = await guess(view, (view.bounds.low + view.bounds.high) >> 1);
  expect(view).toMatchObject({
    status: "won",
    demon: true,
    history: { length: 7 },
    secret: view.history[6].guess,
  });
});

test("no other game says `demon`, in its view or its token", async () => {
  const view = await start({ ...DEMON, demon: false });
  expect(["demon" in view, "demon" in decodeJwt(view.token)]).toEqual([false, false]);
});

test.each([DEMON, { game: "mastermind", demon: true }])(
  "a secret that was peeked at is no help: %j",
  async (body) => {
    const view = await start(body);
    expect((await guess(view, await peek(view))).status).toBe("playing");
  },
);

test("two tokens with the same rows tell nothing more than those rows", async () => {
  // Two secrets are left, so the Démon often keeps the one that it had.
  const before = await guess(await start({ ...DEMON, rules: { max: 3 } }), 1);
  const views = await Promise.all(Array.from({ length: 30 }, () => guess(before, 1)));
  const claims = views.map(({ token }) => decodeJwt(token));
  const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
  expect(distinct(views.map((view) => ({ ...view, token: view.token.length })))).toBe(1);
  expect(distinct(claims.map((claim) => ({ ...claim, secret: claim.secret.length })))).toBe(1);
  expect(distinct([decodeJwt(before.token), ...claims].map(({ secret }) => secret))).toBe(31);
  expect(new Set(await Promise.all(views.map((view) => peek(view))))).toEqual(new Set([2, 3]));
});

test("a tie falls either way", async () => {
  const view = await start({ ...DEMON, rules: { max: 7 } });
  const views = await Promise.all(Array.from({ length: 30 }, () => guess(view, 4)));
  expect(new Set(views.map(({ history }) => history[0].clue))).toEqual(new Set(["trop petit", "trop grand"]));
});

test.each([
  [{ rules: { hotCold: true } }, /chaud \/ froid/],
  [{ game: "mastermind", preset: "super" }, /niveaux Découverte \(nsi\) et Classique/],
  [{ game: "mastermind", rules: { tries: 5 } }, /sans règle modifiée/],
  [{ daily: "2026-01-01" }, /daily.*pas de secret fixe/],
  [{ game: "mastermind", puzzle: true }, /puzzle.*pas de secret fixe/],
  [{ game: undefined, challenge: "abc" }, /challenge.*pas de secret fixe/],
])("with %j, it is refused by its cause", async (body, cause) => {
  expect(expectProblem(await post("games", { ...DEMON, ...body }), 422, "invalid_rules").detail).toMatch(
    cause,
  );
});

test.each(["challenges", "classes"])("/api/%s has no Démon, and names that field", async (route) => {
  expect(expectProblem(await post(route, DEMON), 400, "invalid_request").field).toBe("demon");
});

test.each(frozen.games)(
  "a frozen $view.game token still opens, whole, and still dodges",
  async ({ view, secret }) => {
    const { history, rules, demon, status } = await guess(view, secret, `${OTHER_KEY},${TEST_KEY}`);
    expect([history.slice(0, -1), rules, demon, status]).toEqual([view.history, view.rules, true, "playing"]);
  },
);

test.each(["/dichotomie", "/Dichotomie/", "/dichotomie."])("%s leads to the lesson", async (path) => {
  const { status, headers } = await send(`${path}?lang=en`, { redirect: "manual" });
  expect([status, headers.get("Location")]).toEqual([302, "/play?screen=dichotomie&lang=en"]);
});

test("the lesson's link unfurls, and its title does not name the method", async () => {
  const { body } = await send(`/oembed?url=${encodeURIComponent(`${ORIGIN}/dichotomie`)}`);
  expect(body.title).toBe("Nombre mystère, cinq manches contre le Démon");
});

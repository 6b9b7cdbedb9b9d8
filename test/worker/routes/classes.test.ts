import { describe, expect, test } from "vitest";
import { CODE_CHARACTERS, checkCharacterFor, readClassCode } from "../../../worker/core/class-code.ts";
import { drawClassCode, roundSecret } from "../../../worker/tokens/class.ts";
import { keyringOf } from "../../../worker/tokens/keys.ts";
import frozen from "../../frozen/classes-v1.json";
import { OTHER_KEY, TEST_KEY } from "../../support/keys.ts";
import { setupOf } from "../../support/setups.ts";
import { expectProblem, guess, ORIGIN, peek, post, send, start } from "../../support/worker-client.ts";

const ROUNDS = [1, 2, 3, 4, 5];

const secretsOf = (classCode, keys?) =>
  Promise.all(ROUNDS.map(async (round) => peek(await start({ classCode, round }, keys), keys)));

describe("making a class code", () => {
  test.each([
    [{ game: "mastermind" }, setupOf("mastermind").rules],
    [{ game: "Number", preset: "Difficile" }, setupOf("number", "difficile").rules],
    [{ game: "number" }, { min: 1, max: 100, tries: 12, hotCold: false }],
  ])("for %j gives a code whose rounds can be won", async (request, rules) => {
    const { status, body } = await post("classes", request);
    expect([status, body]).toEqual([
      201,
      { code: expect.stringMatching(/^[A-Z\d]{6}$/), url: `${ORIGIN}/play?classCode=${body.code}` },
    ]);
    const round = await post("games", { classCode: body.code, round: 5 });
    expect([round.status, round.body.rules, round.body.history, round.body.secret]).toEqual([
      201,
      rules,
      [],
      undefined,
    ]);
    expect((await guess(round.body, await peek(round.body))).status).toBe("won");
  });

  test("draws among many codes, all of them sound and none of them rude", () => {
    const codes = Array.from({ length: 1000 }, () => drawClassCode(setupOf("mastermind", "super")));
    expect(codes.filter((code) => !readClassCode(code).ok || /PD|FDP|NTM/.test(code))).toEqual([]);
    // About two pairs are equal by chance.
    expect(new Set(codes).size).toBeGreaterThan(980);
  });

  test("takes a preset and nothing else, and tells the teacher when the server has no key", async () => {
    expectProblem(await post("classes", { game: "number", preset: "nsi" }), 422, "invalid_rules");
    expectProblem(await post("classes", { game: "number", rules: { max: 9 } }), 400, "invalid_request");
    expectProblem(await post("classes", { game: "number" }, ""), 503, "not_configured");
  });
});

describe("a class's secrets", () => {
  test.each(frozen)("stay the same for $code, also after a key is prepended", async (sample) => {
    const { code, game, rules, secrets } = sample;
    expect(await start({ classCode: code, round: 1 })).toMatchObject({ game, rules });
    expect(await secretsOf(code, TEST_KEY)).toEqual(secrets);
    expect(await secretsOf(code, `${OTHER_KEY},${TEST_KEY}`)).toEqual(secrets);
    expect(await secretsOf(code, OTHER_KEY)).not.toEqual(secrets);
  });

  test("do not depend on how the code is typed", async () => {
    expect(await secretsOf(" k7p-4qx ")).toEqual(await secretsOf("K7P4QX"));
  });

  test("are five different ones even among 19 numbers, and others for another code", async () => {
    const keyring = await keyringOf(TEST_KEY);
    const starts = [..."2345"].flatMap((digit) => [...CODE_CHARACTERS].map((last) => `F22${digit}${last}`));
    const lists = new Set();
    for (const first of starts) {
      const classGame = readClassCode(first + checkCharacterFor(first)).value;
      const secrets = await Promise.all(ROUNDS.map((round) => roundSecret(classGame, round, keyring)));
      expect([classGame.setup.rules.max, new Set(secrets).size]).toEqual([19, 5]);
      lists.add(String(secrets));
    }
    expect(lists.size).toBe(starts.length);
  });
});

describe("starting a round", () => {
  test.each(["K7P4QW", "7KP4QX", "K7P4Q", "K7P4OX", "", 234567, null])(
    "refuses the code %j",
    async (classCode) => {
      const problem = expectProblem(await post("games", { classCode, round: 1 }), 422, "invalid_class_code");
      expect(problem.field).toBe("classCode");
    },
  );

  test.each([
    [{ round: 0 }, "round", /de 1 à 5/],
    [{ round: 6 }, "round", /de 1 à 5/],
    [{ round: 1.5 }, "round", /de 1 à 5/],
    [{ round: "2" }, "round", /sans guillemets/],
    [{}, "round", /manque/],
    [{ round: 1, rules: { tries: 99 } }, "rules", /classCode, round/],
    [{ round: 1, classCode: undefined, code: "K7P4QX" }, "code", /classCode, round/],
  ])("refuses %j, and names the field", async (fields, field, detail) => {
    const problem = expectProblem(
      await post("games", { classCode: "K7P4QX", ...fields }),
      400,
      "invalid_request",
    );
    expect(problem).toMatchObject({ field, detail: expect.stringMatching(detail) });
  });
});

describe("a code after the site's address", () => {
  const visit = (path) => send(path, { redirect: "manual" });

  test.each([
    ["/K7P4QX", "K7P4QX"],
    ["/k7p-4qx/", "K7P4QX"],
    ["/K7P%204QX%E2%80%8B.", "K7P4QX"],
    ["/K7P4QX?lang=en&theme=dark", "K7P4QX&lang=en&theme=dark"],
    ["/K7P4QZ", "K7P4QZ"],
    ["/K7P4Q", "K7P4Q"],
    ["/K7P4QXX", "K7P4QXX"],
    ["/K1P4OS", "K1P4OS"],
    ["/kmpwox", "KMPWOX"],
    ["/K%C3%A8P4QX", "K%C3%88P4QX"],
  ])("%s leads to the page", async (path, query) => {
    const { status, headers } = await visit(path);
    expect([status, headers.get("Location")]).toEqual([302, `/play?classCode=${query}`]);
  });

  test.each([
    "/favicon.ico",
    "/robots.txt",
    "/admin",
    "/games",
    "/wp-admin",
    "/wp-admin/K7P4QX",
    "/assets/K7P4QX",
    "/K7P4QX/more",
    "/404",
    "/%E9%E9K7",
    "/K7%0D%0Aa:b",
  ])("%s is no code, and is not found", async (path) => {
    expect((await visit(path)).status).toBe(404);
  });

  test("never hides a path that exists", async () => {
    for (const path of ["/play", "/embed", "/api/health", `/oembed?url=${ORIGIN}/play`]) {
      expect((await visit(path)).status, path).toBe(200);
    }
  });

  test.each(["/k7p4qx?lang=en", "/play?classCode=K7P4QX&lang=en"])("%s unfurls as a class", async (path) => {
    const { body } = await send(`/oembed?url=${encodeURIComponent(ORIGIN + path)}`);
    expect(body.title).toBe("Mystery Code, Class K7P4QX");
    expect(body.html).toContain(`src="${ORIGIN}/embed?classCode=K7P4QX&amp;lang=en"`);
  });

  test("gets a page even when it is wrong, but no frame from oEmbed", async () => {
    expect((await send("/embed?classCode=K7P4QX")).text).toMatch(/Classe K7P4QX.*Cinq manches/);
    expect((await send("/embed?classCode=K7P4QZ")).status).toBe(200);
    expect((await send(`/oembed?url=${ORIGIN}/K7P4QZ`)).status).toBe(404);
  });
});

import { describe, expect, test } from "vitest";
import { codeGame, scoreCode } from "../../../../worker/core/games/mastermind/rules.ts";
import { allSecrets, setupOf } from "../../../support/setups.ts";

const nsi = setupOf("mastermind", "nsi");

/** "black white:pairs", in the order of the scores. */
function tally(guesses, secrets) {
  const counts = {};
  for (const guess of guesses) {
    for (const secret of secrets) {
      const { black, white } = scoreCode(guess, secret);
      counts[`${black}${white}`] = (counts[`${black}${white}`] ?? 0) + 1;
    }
  }
  return Object.entries(counts)
    .map((pair) => pair.join(":"))
    .sort()
    .join(" ");
}

describe("scoring", () => {
  test("matches the known totals over all pairs of 4 pegs and 5 colours", () => {
    expect(tally(allSecrets(nsi), allSecrets(nsi))).toBe(
      "00:18500 01:54000 02:62360 03:23280 04:1860 10:48400 11:72000 12:37200 13:2400 20:39000 21:18000 22:3000 30:10000 40:625",
    );
  });

  test("splits 4 pegs and 6 colours as Knuth's opening does", () => {
    expect(tally(["JJOO"], allSecrets(setupOf("mastermind", "classique")))).toBe(
      "00:256 01:256 02:96 03:16 04:1 10:256 11:208 12:36 20:114 21:32 22:4 30:20 40:1",
    );
  });

  test.each([
    ["JOCV", "JJOO", 1, 1],
    ["JOCR", "JJOO", 1, 1],
    ["JOCR", "JJJJ", 1, 0],
  ])("counts each peg once: secret %s, guess %s", (secret, guess, black, white) => {
    expect(scoreCode(guess, secret)).toEqual({ black, white });
  });
});

test("without repeats, the secrets are the arrangements of distinct colours", () => {
  const secrets = allSecrets(setupOf("mastermind", "classique", { repeats: false }));
  expect(new Set(secrets).size).toBe(360);
  expect(secrets.filter((secret) => new Set(secret).size !== 4)).toEqual([]);
});

describe("reading a code", () => {
  const read = (typed, rules = {}) => codeGame.readGuess(typed, { ...nsi.rules, ...rules });

  test.each(
    [
      ...["JJOV", "jjov", "J J O V", "j,j,o,v", "J-J-O-V", "J;J;O;V", " JJ OV\r\n", "ＪＪＯＶ"],
      ...["1125", "1 1 2 5", "jaune Jaune orange vert", [..."JJOV"], [1, 1, 2, 5]],
    ].map((typed) => [typed]),
  )("%j is JJOV", (typed) => {
    expect(read(typed)).toEqual({ ok: true, value: "JJOV" });
  });

  test.each([["1209"], ["1 2 10 9"], [[1, 2, 10, 9]], [[1, 2, 0, 9]]])("%j holds Kaki", (typed) => {
    expect(read(typed, { colors: 10 }).value).toBe("JOKF");
  });

  test.each([
    ["", { reason: "pegCount", needed: 4, found: 0 }],
    ["JJO", { reason: "pegCount", needed: 4, found: 3 }],
    ["JJOVV", { reason: "pegCount", needed: 4, found: 5 }],
    ["JJOX", { reason: "unknownColour", typed: "X", allowed: [..."JOCRV"] }],
    ["JJOB", { reason: "unknownColour", typed: "B", allowed: [..."JOCRV"] }],
    ["1126", { reason: "unknownColour", typed: "6", allowed: [..."12345"] }],
    ["jaune rose vert vert", { reason: "unknownColour", typed: "rose" }],
    ["J0CR", { reason: "mixedCode" }],
    [11.25, { reason: "notCode" }],
    [[["J"], "J", "O", "V"], { reason: "unknownColour" }],
  ])("%j is refused with its cause", (typed, refusal) => {
    expect(read(typed).error).toMatchObject(refusal);
  });

  test("a repeat is refused only when the rules forbid it", () => {
    expect(read("JOJV", { repeats: false }).error).toEqual({ reason: "repeatedColour", colour: "J" });
  });
});

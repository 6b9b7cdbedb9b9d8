import { expect, test } from "vitest";
import { drawSecret } from "../../../worker/tokens/draw.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";

const drawMany = (setup, times) => Array.from({ length: times }, () => drawSecret(setup));

// These use the real source of randomness. A fair draw fails them less than once in a billion runs.
test.each([
  ["1 to 100", setupOf("number"), 220],
  ["60 codes", setupOf("mastermind", "nsi", { pegs: 3, repeats: false }), 160],
])("each of %s comes up, both ends included, and evenly", (_name, setup, chiSquareLimit) => {
  const secrets = allSecrets(setup);
  const expected = 300;
  const counts = new Map();
  for (const secret of drawMany(setup, secrets.length * expected))
    counts.set(secret, (counts.get(secret) ?? 0) + 1);
  expect(new Set(counts.keys())).toEqual(new Set(secrets));
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquare).toBeLessThan(chiSquareLimit);
});

test("the widest range has no modulo bias", () => {
  // A 32-bit value modulo this range would land in its lowest part 20.6 % of the time, not 14.7 %.
  const lowestPart = 2 ** 32 % 2_000_000_001;
  const draws = drawMany(setupOf("number", undefined, { min: -1e9, max: 1e9 }), 20_000);
  const share = draws.filter((secret) => secret + 1e9 < lowestPart).length / draws.length;
  expect(Math.abs(share - 0.1475)).toBeLessThan(0.02);
});
